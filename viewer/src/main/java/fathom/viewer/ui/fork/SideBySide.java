package fathom.viewer.ui.fork;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Outcome;
import fathom.viewer.analysis.fork.Contrast;
import fathom.viewer.analysis.notes.Origin;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.board.BoardView;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.mind.MindModel;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Subscription;

/** A fork's board with its parent's beside it, on one playhead and one camera. */
public final class SideBySide extends HBox {
    private final GameModel fork;
    private final GameModel parent;
    private final MindModel parentMind;
    private final int shared;
    private final Label parentCaption = Controls.label("", "side-caption");
    private final Label forkCaption = Controls.label("", "side-caption");
    private final Subscription following;

    public SideBySide(GameModel fork, BoardView forkBoard, Timeline before, Origin origin, Services services) {
        this.fork = fork;
        parent = new GameModel(before, before.start(), Set.of());
        parentMind = new MindModel(parent, services.workers());
        Team.BOTH.forEach(team -> parentMind.explainWith(team, ""));
        shared = before.at(before.turnStart(before.turnOf(origin.round(), origin.dragon())))
                .board()
                .nextId();
        BoardView parentBoard =
                new BoardView(parent, new Playback(parent, LiveEdge.NONE), parentMind, services.theme());
        parentBoard.setId("parent-board");
        getStyleClass().add("side-by-side");
        getChildren().addAll(side(parentCaption, parentBoard), side(forkCaption, forkBoard));
        following = Subscription.combine(
                fork.positionProperty().subscribe(this::follow),
                fork.focusProperty().subscribe(this::follow),
                fork.overlaysProperty().subscribe(this::follow),
                fork.timelineProperty().subscribe(this::follow),
                services.theme().subscribe(parentBoard::repaint),
                parentBoard.shareCameraWith(forkBoard));
        follow();
    }

    public void close() {
        following.unsubscribe();
        parentMind.close();
    }

    private void follow() {
        parent.seek(Contrast.sameMoment(fork.timeline(), fork.moment(), parent.timeline()));
        // Dragons born after the fork have the same ids in both games, and are not the same dragons.
        if (fork.focus() != Board.NOBODY && fork.focus() < shared) {
            parent.pin(new Subject.Dragon(fork.focus()));
        } else {
            parent.letGo();
        }
        parent.showOnly(fork.overlays().stream()
                .filter(overlay -> !Overlay.THOUGHTS.contains(overlay) && !Overlay.PASSING.contains(overlay))
                .collect(Collectors.toSet()));
        parentCaption.setText("Parent: " + outcome(parent.timeline()));
        forkCaption.setText("Fork: " + outcome(fork.timeline()));
    }

    private static String outcome(Timeline timeline) {
        return timeline.result().terminated() ? Outcome.describe(timeline) : "unfinished";
    }

    private static Node side(Label caption, BoardView board) {
        BorderPane side = new BorderPane(board, caption, null, null, null);
        side.setMinWidth(0);
        side.setPrefWidth(0);
        setHgrow(side, Priority.ALWAYS);
        return side;
    }
}
