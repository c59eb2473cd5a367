package fathom.viewer.ui.game;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Subject;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** One open game: its timeline, the one playhead and the one focused dragon that drive every pane. */
public final class GameModel {
    private final ObjectProperty<Timeline> timeline;
    private final ObjectProperty<Position> position;
    private final ObjectProperty<Position> settled;
    private final ObjectProperty<Timeline> settledTimeline;
    private final ObjectProperty<Integer> focus = new SimpleObjectProperty<>(Board.NOBODY);
    private final ObjectProperty<Optional<Subject>> pinned = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Subject>> hovered = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Set<Overlay>> overlays;
    private final BooleanProperty following = new SimpleBooleanProperty();
    private final ObjectProperty<Link> followed = new SimpleObjectProperty<>();
    private final ObjectProperty<Map<String, List<Marker>>> markers = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Optional<Timeline>> compared = new SimpleObjectProperty<>(Optional.empty());
    private @Nullable Hand hand;

    public GameModel(Timeline game, int moment, Set<Overlay> shown) {
        timeline = new SimpleObjectProperty<>(game);
        settledTimeline = new SimpleObjectProperty<>(game);
        position = new SimpleObjectProperty<>(game.at(moment));
        settled = new SimpleObjectProperty<>(position.get());
        overlays = new SimpleObjectProperty<>(shown);
    }

    public Timeline timeline() {
        return timeline.get();
    }

    public ObservableValue<Timeline> timelineProperty() {
        return timeline;
    }

    /** Takes a longer timeline of the same live game. */
    public void extend(Timeline longer) {
        timeline.set(longer);
    }

    public Position position() {
        return position.get();
    }

    public ObservableValue<Position> positionProperty() {
        return position;
    }

    public int moment() {
        return position().moment();
    }

    public void seek(int moment) {
        int inside = Math.max(timeline().start(), Math.min(moment, timeline().edge()));
        if (inside != moment()) {
            position.set(timeline().at(inside));
        }
    }

    /** The position for panes of text. It follows the playhead a few times a second, which is as fast as anyone reads. */
    public Position settled() {
        return settled.get();
    }

    public ObservableValue<Position> settledProperty() {
        return settled;
    }

    public void settle() {
        settled.set(position());
        settledTimeline.set(timeline());
    }

    /** Follows a live game's growth at the same pace as {@link #settled}, so that a step's board is drawn first. */
    public ObservableValue<Timeline> settledTimelineProperty() {
        return settledTimeline;
    }

    public boolean isSettled() {
        return settled().moment() == moment() && settledTimeline.get().equals(timeline());
    }

    /** A dragon's id, or {@link Board#NOBODY}. */
    public int focus() {
        return focus.get();
    }

    public ObservableValue<Integer> focusProperty() {
        return focus;
    }

    public ObservableValue<Optional<Subject>> pinnedProperty() {
        return pinned;
    }

    public ObservableValue<Optional<Subject>> hoveredProperty() {
        return hovered;
    }

    public OptionalInt pinnedTile() {
        return pinned.get().orElse(null) instanceof Subject.Tile tile
                ? OptionalInt.of(tile.tile())
                : OptionalInt.empty();
    }

    /** What is hovered, then what is pinned. */
    public List<Subject> pointed() {
        return Stream.concat(hovered.get().stream(), pinned.get().stream())
                .distinct()
                .toList();
    }

    public void hover(@Nullable Subject subject) {
        if (!hovered.get().equals(Optional.ofNullable(subject))) {
            hovered.set(Optional.ofNullable(subject));
        }
    }

    /** Pinning a dragon focuses it. Pinning anything else keeps the focus. */
    public void pin(Subject subject) {
        if (subject instanceof Subject.Dragon dragon) {
            focus.set(dragon.id());
        }
        pinned.set(Optional.of(subject));
    }

    /** Lets go of a pinned tile or portal, or else of the focused dragon. */
    public void unpin() {
        if (focus() != Board.NOBODY && !pinned.get().equals(Optional.of(new Subject.Dragon(focus())))) {
            pin(new Subject.Dragon(focus()));
        } else {
            letGo();
        }
    }

    /** Lets go of everything. */
    public void letGo() {
        pinned.set(Optional.empty());
        focus.set(Board.NOBODY);
        following.set(false);
    }

    /** Focuses the queen of the focused dragon's team, or the other queen if she is focused already. */
    public void focusQueen() {
        if (timeline().lives().size() < 2) {
            return;
        }
        Team team = focus() == Board.NOBODY ? Team.A : timeline().life(focus()).team();
        int queen = timeline().life(0).team() == team ? 0 : 1;
        go(Link.dragon(queen == focus() ? 1 - queen : queen));
    }

    public void go(Link link) {
        if (link.subject() != null) {
            pin(link.subject());
        }
        if (link.moment() >= 0) {
            seek(link.moment());
        }
        followed.set(link);
    }

    /** Told of each link that is followed, so that the board can bring its subject into view. */
    public void onLinkFollowed(Runnable action) {
        followed.addListener(changed -> {
            followed.get();
            action.run();
        });
    }

    public Set<Overlay> overlays() {
        return overlays.get();
    }

    public ObservableValue<Set<Overlay>> overlaysProperty() {
        return overlays;
    }

    public void showOnly(Set<Overlay> shown) {
        if (!shown.equals(overlays())) {
            overlays.set(Set.copyOf(shown));
        }
    }

    public void show(Overlay overlay) {
        if (!overlays().contains(overlay)) {
            toggle(overlay);
        }
    }

    public void hide(Overlay overlay) {
        if (overlays().contains(overlay)) {
            toggle(overlay);
        }
    }

    public void toggle(Overlay overlay) {
        Set<Overlay> next = new HashSet<>(overlays());
        if (!next.remove(overlay)) {
            if (Overlay.WORLDS.contains(overlay)) {
                Overlay.WORLDS.forEach(next::remove);
            }
            next.add(overlay);
        }
        overlays.set(Set.copyOf(next));
    }

    /** Replaces the marks of one strip of the timeline, which has this title and is shown while it has any. */
    public void mark(String title, List<Marker> marks) {
        Map<String, List<Marker>> next = new TreeMap<>(markers.get());
        next.put(title, List.copyOf(marks));
        next.values().removeIf(List::isEmpty);
        markers.set(next);
    }

    public ObservableValue<Map<String, List<Marker>>> markersProperty() {
        return markers;
    }

    /** The game whose charts lie behind this one's. */
    public ObjectProperty<Optional<Timeline>> comparedProperty() {
        return compared;
    }

    /** Null unless a person is playing the focused dragon. */
    public @Nullable Hand hand() {
        return hand;
    }

    public void giveTo(@Nullable Hand player) {
        hand = player;
    }

    public void follow(boolean on) {
        following.set(on);
    }

    /** Whether the camera keeps to the focused dragon. */
    public BooleanProperty followingProperty() {
        return following;
    }
}
