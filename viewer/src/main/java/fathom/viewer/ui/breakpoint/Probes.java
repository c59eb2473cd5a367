package fathom.viewer.ui.breakpoint;

import fathom.viewer.analysis.condition.Readings;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.mind.MindModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A list of breakpoints or of watches, which follows the game as it grows and is remembered for the next one. */
public final class Probes {
    private static final int MOST_REMEMBERED = 12;

    private final Bench bench;
    private final String key;
    private final Function<String, @Nullable Readings> reader;
    private final List<Probe> all = new ArrayList<>();
    private final Signal changed = new Signal();
    private final Signal edited = new Signal();

    /**
     * Those from earlier games begin switched off, so that they cost nothing.
     *
     * @param key under which the preferences keep their texts
     * @param reader makes the readings of a text, or null while there is nothing to read
     */
    Probes(Bench bench, MindModel mind, String key, Function<String, @Nullable Readings> reader) {
        this.bench = bench;
        this.key = key;
        this.reader = reader;
        bench.services().preferences().list(key).stream()
                .distinct()
                .forEach(text -> all.add(new Probe(text, bench, changed::fire)));
        bench.game()
                .timelineProperty()
                .addListener((property, before, now) -> List.copyOf(all).forEach(Probe::grow));
        mind.botChanged().listen(() -> restart(Probe::isOn));
    }

    public List<Probe> all() {
        return List.copyOf(all);
    }

    /** Fires when the list changes, and as values are found. */
    public Signal changed() {
        return changed;
    }

    /** Fires just before what is being looked for changes. */
    Signal edited() {
        return edited;
    }

    public boolean isWorking() {
        return all.stream().anyMatch(Probe::isWorking);
    }

    /** Switches it on, whether or not it is in the list already. */
    public Probe add(String text) {
        Probe probe =
                all.stream().filter(old -> old.text().equals(text)).findAny().orElse(null);
        if (probe == null) {
            probe = new Probe(text, bench, changed::fire);
            all.add(probe);
            remember(text, true);
        }
        if (!probe.isOn()) {
            turn(probe, true);
        }
        return probe;
    }

    public void remove(Probe probe) {
        all.remove(probe);
        remember(probe.text(), false);
        turn(probe, false);
    }

    public void turn(Probe probe, boolean on) {
        edited.fire();
        probe.read(on ? reader.apply(probe.text()) : null);
        changed.fire();
    }

    void restart(Predicate<Probe> which) {
        all.stream().filter(which).toList().forEach(probe -> turn(probe, true));
    }

    void switchOff() {
        all.forEach(probe -> probe.read(null));
    }

    // Only this one text is changed, since other tabs have lists of their own.
    private void remember(String text, boolean kept) {
        Preferences preferences = bench.services().preferences();
        List<String> texts = new ArrayList<>(preferences.list(key));
        texts.remove(text);
        if (kept) {
            texts.add(text);
        }
        preferences.putAll(key, texts.subList(Math.max(0, texts.size() - MOST_REMEMBERED), texts.size()));
    }
}
