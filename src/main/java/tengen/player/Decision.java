package tengen.player;

import java.util.List;
import tengen.game.Step;
import tengen.search.SearchResult;

/**
 * What a player does next, and what it found on the way.
 *
 * @param steps one or more, all by the seat whose turn it is
 * @param search that of the position itself for a move, and for a choice of colour that ends the
 *     opening; otherwise the effort spent, with the steps' worth to that seat
 */
public record Decision(List<Step> steps, SearchResult search) {}
