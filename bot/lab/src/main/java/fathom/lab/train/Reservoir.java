package fathom.lab.train;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * A fair sample of any number of turns, in bounded memory: priority sampling, which keeps those with the lowest tickets.
 * The lowest ticket that was turned away then gives every turn's chance of having been kept.
 */
final class Reservoir {
    private static final Comparator<Sample> BY_TICKET = Comparator.comparingDouble(Sample::ticket);

    private final int capacity;
    private final PriorityQueue<Sample> kept = new PriorityQueue<>(BY_TICKET.reversed());
    private double threshold = 1;

    Reservoir(int capacity) {
        this.capacity = capacity;
    }

    /** Asked first, so that most turns of a large folder are never observed. */
    boolean admits(double ticket) {
        return ticket < threshold;
    }

    void add(Sample sample) {
        kept.add(sample);
        if (kept.size() > capacity) {
            threshold = kept.remove().ticket();
        }
    }

    /** How many turns of the games a kept one stands for. */
    double weight(Sample sample) {
        return 1 / Math.min(1, threshold * sample.importance());
    }

    List<Sample> samples() {
        return kept.stream().sorted(BY_TICKET).toList();
    }

    void write(DataOutputStream out) throws IOException {
        out.writeDouble(threshold);
        out.writeInt(kept.size());
        for (Sample sample : kept) {
            sample.write(out);
        }
    }

    void read(DataInputStream in) throws IOException {
        threshold = in.readDouble();
        for (int left = in.readInt(); left > 0; left--) {
            kept.add(Sample.read(in));
        }
    }
}
