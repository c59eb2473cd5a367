package fathom.viewer.ui.fork;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.notes.Origin;
import fathom.viewer.ui.game.GameModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game in a tree of forks. It may be open in a tab, or only a file, or closed and kept for its forks' sake. */
public final class Branch {
    /** A branch, and how far from the root it lies. */
    public record Placed(Branch branch, int depth) {}

    private final String title;
    private final List<Branch> children = new ArrayList<>();
    private @Nullable Branch parent;
    private @Nullable Origin origin;
    private @Nullable Path file;
    private @Nullable GameModel game;
    private @Nullable Timeline kept;

    public Branch(String title) {
        this.title = title;
    }

    public Branch fork(Origin from) {
        Branch child = new Branch("Fork at " + from.label());
        child.origin = from;
        adopt(child);
        return child;
    }

    public String title() {
        return title;
    }

    public @Nullable Branch parent() {
        return parent;
    }

    /** Null unless it is a fork. */
    public @Nullable Origin origin() {
        return origin;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public void isIn(Path saved) {
        file = saved.toAbsolutePath().normalize();
    }

    /** Null unless it is open. */
    public @Nullable GameModel game() {
        return game;
    }

    /** Null if it has to be read from its file. */
    public @Nullable Timeline timeline() {
        return game == null ? kept : game.timeline();
    }

    public void opened(GameModel model) {
        game = model;
        kept = null;
    }

    /**
     * A game that was never saved leaves the tree, unless a fork of it remains.
     *
     * @param grown it was played on after it was saved, so that what its forks need is not what its file holds
     */
    public void closed(boolean grown) {
        kept = children.isEmpty() ? null : timeline();
        if (grown && kept != null) {
            file = null;
        }
        game = null;
        if (parent != null && file == null && children.isEmpty()) {
            parent.children.remove(this);
            if (parent.game == null) {
                parent.closed(false);
            }
        }
    }

    /** Takes up what its own notes say, and stands under the file that they name. */
    public void cameFrom(Origin from) {
        origin = from;
        if (parent == null && file != null) {
            // Notes can claim anything, even that a game is its own ancestor.
            from.parentOf(file).filter(path -> find(path).isEmpty()).ifPresent(path -> of(path).adopt(this));
        }
    }

    /** Adds the saved forks that belong to this tree. */
    public void meet(Map<Path, Origin> saved) {
        for (int size = 0; size != tree().size(); ) {
            size = tree().size();
            saved.forEach((path, from) -> {
                Optional<Branch> known = find(path);
                if (known.isPresent() && known.get().origin == null) {
                    known.get().cameFrom(from);
                } else if (known.isEmpty()) {
                    from.parentOf(path).flatMap(this::find).ifPresent(elder -> elder.adopt(of(path)));
                    find(path).ifPresent(child -> child.origin = from);
                }
            });
        }
    }

    /** The whole tree, each game before its forks. */
    public List<Placed> tree() {
        if (parent != null) {
            return parent.tree();
        }
        List<Placed> all = new ArrayList<>();
        place(0, all);
        return all;
    }

    /** The game of this tree that a file holds. */
    public Optional<Branch> find(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        return tree().stream()
                .map(Placed::branch)
                .filter(branch -> whole.equals(branch.file))
                .findFirst();
    }

    private static Branch of(Path path) {
        Branch branch = new Branch(String.valueOf(path.getFileName()));
        branch.isIn(path);
        return branch;
    }

    private void adopt(Branch child) {
        child.parent = this;
        children.add(child);
    }

    private void place(int depth, List<Placed> all) {
        all.add(new Placed(this, depth));
        children.forEach(child -> child.place(depth + 1, all));
    }
}
