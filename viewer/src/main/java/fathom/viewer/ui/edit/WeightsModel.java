package fathom.viewer.ui.edit;

import fathom.engine.api.Weight;
import fathom.engine.host.JavaOptions;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Tuning;
import fathom.engine.host.WeightsFile;
import fathom.engine.io.InputException;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Query;
import fathom.viewer.ui.common.Workers;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The weights of the bot that explains the focused dragon's team. An edit takes effect at once, and no file changes. */
final class WeightsModel {
    /** @param edited whether the value is not the one that the bot was chosen with */
    record Row(Weight weight, double value, boolean edited) {}

    private final EditModel model;
    private final Workers workers;
    private final Query<Lane.Found, Tuning> tunings;
    private final Map<Lane, Map<String, Double>> edits = new HashMap<>();

    WeightsModel(EditModel model, Workers workers) {
        this.model = model;
        this.workers = workers;
        tunings = new Query<>(workers, model.changed()::fire);
    }

    /** Those whose key has this text in it. Asking is what has the bot list them. */
    List<Row> rows(String filter) {
        Tuning tuning = tuning();
        String wanted = filter.strip().toLowerCase(Locale.ROOT);
        return tuning == null
                ? List.of()
                : tuning.settings().stream()
                        .filter(setting ->
                                setting.weight().key().toLowerCase(Locale.ROOT).contains(wanted))
                        .map(setting -> new Row(
                                setting.weight(),
                                edits().getOrDefault(setting.weight().key(), setting.value()),
                                edits().containsKey(setting.weight().key())))
                        .toList();
    }

    /** Why there are no rows. */
    String absence() {
        Lane.Found found = model.lane().found();
        if (found == null || !(found.program() instanceof JavaProgram)) {
            return "Only a Java bot has weights.";
        }
        Tuning tuning = tuning();
        if (tuning == null) {
            return Objects.requireNonNullElse(tunings.failure(found), "Asking the bot…");
        }
        return tuning.settings().isEmpty() ? "This bot's provider lists no weights." : "No weight has such a name.";
    }

    boolean isEdited() {
        return !edits().isEmpty();
    }

    boolean isWorking() {
        return tunings.isWorking();
    }

    /** Anything but a number in the weight's range is an {@link InputException}. */
    void set(Weight weight, String typed) {
        double value;
        try {
            value = new BigDecimal(typed.strip()).doubleValue();
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (!(weight.min() <= value && value <= weight.max())) {
            throw new InputException(weight.key() + " must be a number from " + Items.text(weight.min()) + " to "
                    + Items.text(weight.max()) + ", such as " + Items.text(weight.defaultValue()));
        }
        Tuning tuning = tuning();
        if (tuning != null) {
            Map<String, Double> next = new HashMap<>(edits());
            next.put(weight.key(), value);
            tuning.settings().forEach(setting -> next.remove(setting.weight().key(), setting.value()));
            apply(tuning, next);
        }
    }

    void reset() {
        Tuning tuning = tuning();
        if (tuning != null) {
            apply(tuning, Map.of());
        }
    }

    /** The file that the bot was named with, or empty. */
    String file() {
        Lane.Found found = model.lane().found();
        return found != null && found.program() instanceof JavaProgram java
                ? java.options().file()
                : "";
    }

    /** Writes all that differs from the bot's level, and goes on with that file. */
    void save(Path file, Consumer<String> onSaved, Consumer<Throwable> onFailure) {
        Tuning tuning = tuning();
        if (tuning == null) {
            return;
        }
        Lane lane = model.lane();
        Map<String, Double> changes = tuning.changes(edits());
        String name = options().name(options().strip(lane.name()), file);
        new Latest(workers)
                .run(
                        () -> {
                            WeightsFile.write(changes, file);
                            return name;
                        },
                        saved -> {
                            lane.settleOn(saved);
                            onSaved.accept(saved);
                        },
                        onFailure);
    }

    void close() {
        tunings.cancel();
    }

    private void apply(Tuning tuning, Map<String, Double> next) {
        Lane lane = model.lane();
        if (!next.equals(edits())) {
            edits.put(lane, next);
            lane.tryOut(
                    next.isEmpty() ? lane.name() : options().name(options().strip(lane.name()), tuning.changes(next)));
        }
    }

    private Map<String, Double> edits() {
        return model.lane().isEdited() ? edits.getOrDefault(model.lane(), Map.of()) : Map.of();
    }

    private JavaOptions options() {
        return ((JavaProgram) Objects.requireNonNull(model.lane().found()).program()).options();
    }

    private @Nullable Tuning tuning() {
        Lane.Found found = model.lane().found();
        if (found == null || !(found.program() instanceof JavaProgram java)) {
            return null;
        }
        // Asking starts another JVM, which would slow the one that the user is waiting for.
        if (!model.isDeciding()) {
            tunings.ask(found, java::tuning);
        }
        return tunings.answer(found);
    }
}
