// @ts-check
/** The shapes that the server sends. Points are names such as "h8". */

/** @typedef {"black" | "white"} Colour */

/** @typedef {{key: string, args: (Phrase | string)[]}} Phrase A key of the word lists, with what fills its gaps. */

/**
 * @typedef {object} Choices The settings of a game, as the form holds them.
 * @property {string} rule
 * @property {number} size
 * @property {string} opening
 * @property {boolean} claimFouls
 * @property {string} clock
 * @property {number} level
 * @property {string} black "human" or "tengen"
 * @property {string} white
 * @property {string} blackName
 * @property {string} whiteName
 */

/** @typedef {{colour: Colour, name: Phrase, tengen: boolean, active: boolean, millis: number | null}} Player */

/**
 * @typedef {object} Game
 * @property {number} version Grows with every change.
 * @property {number} width
 * @property {number} height
 * @property {Choices} choices
 * @property {Phrase} summary
 * @property {Phrase} status
 * @property {Player[]} players Black, then White.
 * @property {string[]} moves The stones on the board, in order.
 * @property {"move" | "lay_out" | "choose" | "place_two" | "offer" | "keep" | "over"} phase
 * @property {string[]} options Steps on offer other than a point.
 * @property {string[]} offers The fifth moves offered under RIF.
 * @property {string[] | null} zone The only points allowed, if the opening confines the move.
 * @property {Record<string, Phrase>} forbidden Black's fouls by point.
 * @property {string[]} winningLine
 * @property {Colour | null} winner
 * @property {{text: Phrase, number: number}[]} history Every step; its number is 0 if it is no stone.
 * @property {number} cursor How many steps of the history have been taken.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} clockRunning
 * @property {boolean} tengensTurn
 * @property {boolean} finished Whether the history ends in a result.
 * @property {boolean} offered Whether this is a game from an earlier run, waiting to be continued.
 * @property {Phrase | null} failure Why Tengen could not move.
 */

/** @typedef {{title: Phrase, body: Phrase, diagram: string[]}} Topic */

/**
 * @typedef {object} Manual
 * @property {string} version
 * @property {string | null} language The one chosen on the command line.
 * @property {Record<string, Record<string, string>>} words By language and key.
 * @property {{title: Phrase, topics: Topic[]}[]} help
 */

/** @typedef {{moves: string[], winRate: number, plies: number}} Candidate A line for the side to move; plies is 0 unless its end is proven. */

/** @typedef {{side: Colour, name: Phrase, stones: string[], points: string[]}} Threat */

/** @typedef {{version: number, blackWinRate: number, best: Candidate[], threats: Threat[]}} Evaluation */

/** @typedef {{version: number, winner: Colour, moves: string[], defences: string[], forbiddenBlocks: string[]}} ProofView */

/** @typedef {{number: number, move: string, blackWinRate: number, mark: Phrase | null, better: string}} Judged */

/** @typedef {{moves: Judged[], total: number, done: boolean}} Review */

export {};
