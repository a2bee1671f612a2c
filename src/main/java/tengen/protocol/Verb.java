package tengen.protocol;

/** The commands that a manager can send to a brain. */
public enum Verb {
  START,
  RECTSTART,
  RESTART,
  BEGIN,
  TURN,
  BOARD,
  TAKEBACK,
  PLAY,
  SWAP2BOARD,
  INFO,
  ABOUT,
  END,
  YXBOARD,
  YXSTOP,
  YXSHOWFORBID,
  YXNBEST,
  YXSEARCHDEFEND,
  YXSHOWINFO,
  YXHASHCLEAR,
  YXSWAP2STEP1,
  YXSWAP2STEP2,
  YXSWAP2STEP3,
  /** A word that is no command; the argument is that word. */
  UNKNOWN,
  /** Input that could not be read as a command; the argument is the cause. */
  MALFORMED,
  YXSOOSORVSTEP1,
  YXSOOSORVSTEP2,
  YXSOOSORVSTEP3,
  YXSOOSORVSTEP4,
  YXSOOSORVSTEP5,
  YXSOOSORVSTEP6,
  YXBALANCEONE,
  YXBALANCETWO,
  YXBLOCK,
  YXBLOCKUNDO,
  YXBLOCKRESET,
  YXBLOCKPATH,
  YXBLOCKPATHUNDO,
  YXBLOCKPATHRESET,
  YXFORBID,
  YXQUERYDATABASEALL,
  /** One of Yixin-Board's commands for a feature that Tengen lacks; the argument is its name. */
  DECLINED;

  /** The command with this name in any letter case, or {@link #UNKNOWN}. */
  static Verb of(String word) {
    for (Verb verb : values()) {
      if (verb != MALFORMED && verb != DECLINED && verb.name().equalsIgnoreCase(word)) {
        return verb;
      }
    }
    return UNKNOWN;
  }

  /** Whether rows follow, up to a line that says DONE. */
  boolean hasRows() {
    return switch (this) {
      case BOARD, YXBOARD, SWAP2BOARD, YXQUERYDATABASEALL -> true;
      case YXBLOCK, YXBLOCKUNDO, YXBLOCKPATH, YXBLOCKPATHUNDO -> true;
      case YXSOOSORVSTEP2, YXSOOSORVSTEP3, YXSOOSORVSTEP4, YXSOOSORVSTEP5, YXSOOSORVSTEP6 -> true;
      default -> false;
    };
  }

  /** Whether each of those rows says whose stone it is. */
  boolean hasOwners() {
    return this == BOARD || this == YXBOARD;
  }

  /** Whether the command asks for a search. */
  public boolean thinks() {
    return switch (this) {
      case BEGIN, TURN, BOARD, SWAP2BOARD -> true;
      case YXNBEST, YXSEARCHDEFEND, YXBALANCEONE, YXBALANCETWO -> true;
      case YXSWAP2STEP1, YXSWAP2STEP2, YXSWAP2STEP3 -> true;
      case YXSOOSORVSTEP1, YXSOOSORVSTEP2, YXSOOSORVSTEP3 -> true;
      case YXSOOSORVSTEP4, YXSOOSORVSTEP5, YXSOOSORVSTEP6 -> true;
      default -> false;
    };
  }

  /** Whether the command belongs to Yixin-Board's extension of the protocol. */
  public boolean isYixin() {
    return name().startsWith("YX");
  }
}
