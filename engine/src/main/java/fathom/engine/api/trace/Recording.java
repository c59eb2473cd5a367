package fathom.engine.api.trace;

import fathom.engine.api.Action;
import fathom.engine.api.Trace;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A trace that keeps one turn. What is said before any stage is named goes into one called {@code turn}. */
public final class Recording implements Trace {
    private final Set<Kind> wanted;
    private final List<Stage> finished = new ArrayList<>();
    private final List<Item> items = new ArrayList<>();
    private @Nullable String name;
    private @Nullable Action action;

    public Recording() {
        this(EnumSet.allOf(Kind.class));
    }

    public Recording(Set<Kind> wanted) {
        this.wanted = Set.copyOf(wanted);
    }

    @Override
    public boolean wants(Kind kind) {
        return wanted.contains(kind);
    }

    @Override
    public void stage(String next) {
        addCurrentTo(finished);
        items.clear();
        action = null;
        name = next;
    }

    @Override
    public void add(Item item) {
        if (wants(item.kind())) {
            items.add(item);
        }
    }

    @Override
    public void setAction(Action chosen) {
        action = chosen;
    }

    /** The stages so far, in order. */
    public List<Stage> stages() {
        List<Stage> stages = new ArrayList<>(finished);
        addCurrentTo(stages);
        return List.copyOf(stages);
    }

    /** The last stage that set the action. */
    public Optional<Stage> decidingStage() {
        Optional<Stage> last = Optional.empty();
        for (Stage stage : stages()) {
            last = stage.action() == null ? last : Optional.of(stage);
        }
        return last;
    }

    /** The items of one type from every stage, in order. */
    public <T extends Item> List<T> all(Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Stage stage : stages()) {
            for (Item item : stage.items()) {
                if (type.isInstance(item)) {
                    found.add(type.cast(item));
                }
            }
        }
        return List.copyOf(found);
    }

    private void addCurrentTo(List<Stage> stages) {
        if (name != null || action != null || !items.isEmpty()) {
            stages.add(new Stage(name == null ? "turn" : name, items, action));
        }
    }
}
