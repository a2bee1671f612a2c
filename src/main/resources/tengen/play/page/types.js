// @ts-check
/** The shapes that the server sends. Points are names such as "h8", with row 1 at the top. */

/** @typedef {"black" | "white"} Colour */

/** @typedef {{key: string, args: (Phrase | {point: string} | string)[]}} Phrase A key of the word lists, with what fills its gaps. */

/**
 * @typedef {object} Choices The settings of a game, as the form holds them.
 * @property {string} rule
 * @property {number} size
 * @property {string} opening
 * @property {boolean} claimFouls
 * @property {string} clock
 * @property {number} level
 * @property {string} black "human", "tengen" or "guest"
 * @property {string} white
 * @property {string} blackName
 * @property {string} whiteName
 */

/** @typedef {{colour: Colour, name: Phrase, tengen: boolean, active: boolean, won: boolean, millis: number | null}} Player */

/** @typedef {{point: string, colour: Colour, number: number}} Stone Its number is 0 if it was set up. */

/**
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {Stone[]} stones
 * @property {number} moves The number of the last move.
 * @property {Colour} toMove
 * @property {string[]} offers The fifth moves on offer.
 * @property {string[] | null} zone The only points allowed, if the opening confines the move.
 * @property {Record<string, Phrase>} forbidden Black's fouls by point.
 * @property {string[]} winningLine
 * @property {Stone[]} next The moves that follow in the tree, the main one first.
 * @property {Record<string, string>} labels
 * @property {Record<string, string>} marks
 */

/** @typedef {{id: number, text: Phrase, number: number, colour: Colour | null, commented: boolean, folded: boolean}} Entry */

/** @typedef {{depth: number, entries: Entry[]}} Row */

/**
 * @typedef {object} Place Where one stands in the tree. Nodes go by numbers.
 * @property {number} root
 * @property {number} node
 * @property {number} tip Where the game stands; 0 in a record that nobody plays on.
 * @property {number} mainEnd
 * @property {number[]} line From the root through the node to the end of its line.
 * @property {Row[]} tree
 * @property {string} comment
 * @property {boolean} onMainLine
 * @property {boolean} atTip
 * @property {boolean} away Whether a game waits at another node.
 * @property {boolean} canUndo
 * @property {boolean} canRestore
 */

/**
 * @typedef {object} Game
 * @property {number} version Grows with every change.
 * @property {number} position Changes only when the position does.
 * @property {"game" | "record" | "puzzle"} origin
 * @property {Choices} choices
 * @property {Phrase} summary
 * @property {Phrase} status
 * @property {Phrase | null} colours Who holds which, just after an opening's choice.
 * @property {Player[]} players Black, then White.
 * @property {Board} board
 * @property {Place} place
 * @property {"place" | "choose" | "declare" | "offer" | "keep" | "move" | "over"} task
 * @property {{step: string, text: Phrase}[]} options Steps on offer other than a point.
 * @property {boolean} clockRunning
 * @property {boolean} tengensTurn
 * @property {boolean} thinking
 * @property {boolean} inProgress
 * @property {boolean} finished Whether the main line ends in a result.
 * @property {boolean} offered Whether this is a game from an earlier run, waiting to be continued.
 * @property {{number: number, count: number, canReturn: boolean} | null} source The list that it came from.
 */

/** @typedef {{games: {number: number, title: string, details: string}[], matches: number, count: number}} Listed */

/** @typedef {{name: string, date: string, players: Phrase, outcome: Phrase, summary: Phrase}} Recent */

/** @typedef {{title: Phrase, body: Phrase, diagram: string[]}} Topic */

/**
 * @typedef {object} Manual
 * @property {string} version
 * @property {string | null} language The one chosen on the command line.
 * @property {string | null} rows Likewise.
 * @property {Choices} usual
 * @property {string[]} openings
 * @property {number} mostThreads
 * @property {number} mostFileBytes
 * @property {Record<string, Record<string, string>>} words By language and key.
 * @property {{title: Phrase, topics: Topic[]}[]} help
 */

/**
 * @typedef {object} Candidate A line for the side to move.
 * @property {string[]} moves
 * @property {string[]} mirrors The first moves that are the same by symmetry.
 * @property {number} winRate
 * @property {number} plies 0 unless its end is proven.
 */

/** @typedef {{side: Colour, name: Phrase, stones: string[], points: string[]}} Threat */

/** @typedef {{position: number, blackWinRate: number, best: Candidate[], threats: Threat[], depth: number, nodes: number, nodesPerSecond: number}} Evaluation */

/** @typedef {{position: number, winner: Colour, moves: string[], defences: string[], forbiddenBlocks: string[], checked: boolean}} ProofView */

/** @typedef {{point: string, verdict: "win" | "none" | "unknown", moves: number}} Defence The verdict is the attacker's. */

/** @typedef {{position: number, threatened: boolean, points: Defence[]}} Defences */

/** @typedef {{number: number, from: number, node: number, colour: Colour, move: string, blackWinRate: number, mark: Phrase | null, lostGame: boolean, better: string}} Judged */

/** @typedef {{moves: Judged[], total: number, puzzles: number}} Review */

export {};
