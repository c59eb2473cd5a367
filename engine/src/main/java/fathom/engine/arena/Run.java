package fathom.engine.arena;

import java.util.List;
import java.util.Optional;

/**
 * All that decides which games an arena plays and how they go. Results of different runs are never mixed.
 *
 * @param maps empty for generated ones
 * @param generator a digest of the map generator's work; empty if it is not used
 */
public record Run(long seed, List<Named> bots, List<Named> maps, String generator) {
    /** A bot or a map as typed, with a digest of its files. */
    public record Named(String name, String digest) {}

    public Run {
        bots = List.copyOf(bots);
        maps = List.copyOf(maps);
    }

    /** The nth game: 2k and 2k+1 are a pair, and every two bots play one pair before the map and seed change. */
    public Fixture fixture(int number) {
        int pairings = pairings();
        int slot = number / 2 / pairings;
        int first = 0;
        int rest = number / 2 % pairings;
        while (rest >= bots.size() - 1 - first) {
            rest -= bots.size() - 1 - first++;
        }
        int second = first + 1 + rest;
        int map = maps.isEmpty() ? (int) (mix(2L * slot + 1) >>> 33) : slot % maps.size();
        return number % 2 == 0
                ? new Fixture(number, first, second, map, mix(2L * slot))
                : new Fixture(number, second, first, map, mix(2L * slot));
    }

    /** How many pairs of games share each map and seed. */
    public int pairings() {
        return bots.size() * (bots.size() - 1) / 2;
    }

    public String bot(int index) {
        return bots.get(index).name();
    }

    /** How another run differs from this one, as in "it holds results of ...". */
    Optional<String> difference(Run other) {
        if (!names(bots).equals(names(other.bots))) {
            return Optional.of("other bots (" + String.join(", ", names(other.bots)) + ")");
        }
        for (int i = 0; i < bots.size(); i++) {
            if (!bots.get(i).equals(other.bots.get(i))) {
                return Optional.of("another build of " + bot(i));
            }
        }
        if (!digests(maps).equals(digests(other.maps)) || !generator.equals(other.generator)) {
            return Optional.of("other maps");
        }
        return seed == other.seed ? Optional.empty() : Optional.of("seed " + Long.toUnsignedString(other.seed));
    }

    /** Eight hex digits that tell this run's files from another's. */
    String tag() {
        return Digests.of(seed + " " + names(bots) + digests(bots) + digests(maps) + generator)
                .substring(0, 8);
    }

    // SplitMix64, written out because a stored run must mean the same games on every JDK.
    private long mix(long index) {
        long bits = seed + (index + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    private static List<String> names(List<Named> all) {
        return all.stream().map(Named::name).toList();
    }

    private static List<String> digests(List<Named> all) {
        return all.stream().map(Named::digest).toList();
    }
}
