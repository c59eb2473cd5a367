package fathom.engine.rules;

/** One team's living dragons, as the end of the game counts them. */
public record Standing(int dragonCount, int longestDragon, int totalLength, int queenLength) {}
