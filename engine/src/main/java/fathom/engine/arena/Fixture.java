package fathom.engine.arena;

/**
 * One game of a {@link Run}, before it is played.
 *
 * @param botA an index into the run's bots
 * @param map an index into the run's maps or, if it has none, the map generator's seed
 */
public record Fixture(int number, int botA, int botB, int map, long seed) {}
