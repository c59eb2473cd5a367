package fathom.viewer.ui.board;

import fathom.viewer.analysis.Foothold;
import fathom.viewer.analysis.Insight;
import fathom.viewer.paint.BoardPainter;
import fathom.viewer.paint.Frame;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Raster;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Repaint;
import fathom.viewer.ui.common.Theme;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Hand;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.SafetyTopic;
import java.awt.image.RenderedImage;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The board's picture, which is always the size of this node, and the mouse on it. */
public final class BoardView extends Region {
    private static final double ZOOM_PER_NOTCH = 1.2;
    private static final double NOTCH = 40;
    private static final double CARD_WIDTH = 380;

    /** Pixels that the painter writes and JavaFX shows, with no copy between. */
    private record Sheet(Raster raster, PixelBuffer<IntBuffer> buffer, WritableImage image) {
        static Sheet of(int width, int height) {
            Raster raster = new Raster(width, height);
            PixelBuffer<IntBuffer> buffer = new PixelBuffer<>(
                    width, height, IntBuffer.wrap(raster.pixels()), PixelFormat.getIntArgbPreInstance());
            return new Sheet(raster, buffer, new WritableImage(buffer));
        }
    }

    private final GameModel game;
    private final Playback playback;
    private final MindModel mind;
    private final BoardModel model;
    private final Label card = Controls.label("", "card");
    private final ObservableValue<Theme> theme;
    private final BoardPainter painter = new BoardPainter();
    private final ImageView picture = new ImageView();
    private final Repaint repaint = new Repaint(this, this::paint);
    // Two take turns, because the renderer may still be reading the last frame while the next is painted.
    private final Deque<Sheet> sheets = new ArrayDeque<>();
    private @Nullable Point2D dragFrom;
    private @Nullable Point2D pointer;
    private @Nullable BoardView twin;
    private double wheel;
    private long framesPainted;

    public BoardView(GameModel game, Playback playback, MindModel mind, ObservableValue<Theme> theme) {
        this.mind = mind;
        this.game = game;
        this.playback = playback;
        this.theme = theme;
        model = new BoardModel(game);
        setId("board");
        setAccessibleText("The board");
        picture.setManaged(false);
        picture.setSmooth(false);
        card.setId("card");
        card.setManaged(false);
        card.setMouseTransparent(true);
        card.setVisible(false);
        getChildren().addAll(picture, card);
        mind.changed().listen(repaint::request);
        for (ObservableValue<?> input : new ObservableValue<?>[] {
            game.positionProperty(),
            game.pinnedProperty(),
            game.hoveredProperty(),
            game.overlaysProperty(),
            playback.slideProperty(),
            layoutBoundsProperty()
        }) {
            input.addListener((property, before, now) -> repaint.request());
        }
        game.followingProperty()
                .addListener((property, before, now) -> moveCamera(now ? model::startFollowing : () -> {}));
        game.onLinkFollowed(
                () -> moveCamera(() -> game.pinnedProperty().getValue().ifPresent(model::reveal)));
        sceneProperty().addListener((property, before, now) -> sheets.clear());
        listenToMouse();
    }

    public BoardModel model() {
        return model;
    }

    public void moveCamera(Runnable move) {
        move.run();
        repaint.request();
        leadTwin();
    }

    private void leadTwin() {
        if (twin != null) {
            twin.model.look(model.view());
            twin.repaint.request();
        }
    }

    /** Moving either camera moves both, until the subscription ends. */
    public Subscription shareCameraWith(BoardView other) {
        twin = other;
        other.twin = this;
        other.moveCamera(() -> {});
        return () -> {
            twin = null;
            other.twin = null;
        };
    }

    public long framesPainted() {
        return framesPainted;
    }

    public void repaint() {
        repaint.request();
    }

    /** What is on screen, in a picture of its own. */
    public RenderedImage picture() {
        Raster raster = new Raster(model.camera().width(), model.camera().height());
        painter.paint(
                mind.think(playback.frame()), model.camera(), theme.getValue().palette(), raster);
        return raster.image();
    }

    private void paint() {
        double density = density();
        int width = (int) Math.round(getWidth() * density);
        int height = (int) Math.round(getHeight() * density);
        if (width <= 0 || height <= 0) {
            return;
        }
        Frame frame = mind.think(playback.frame());
        Sheet sheet = nextSheet(width, height);
        painter.paint(
                frame,
                model.aim(frame, width, height, density),
                theme.getValue().palette(),
                sheet.raster());
        if (game.followingProperty().get()) {
            leadTwin();
        }
        sheet.buffer().updateBuffer(buffer -> null);
        picture.setFitWidth(width / density);
        picture.setFitHeight(height / density);
        picture.setImage(sheet.image());
        framesPainted++;
    }

    private Sheet nextSheet(int width, int height) {
        sheets.removeIf(
                sheet -> sheet.buffer().getWidth() != width || sheet.buffer().getHeight() != height);
        Sheet sheet = sheets.size() < 2 ? Sheet.of(width, height) : sheets.removeFirst();
        sheets.addLast(sheet);
        return sheet;
    }

    private double density() {
        return getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
    }

    private void listenToMouse() {
        setOnMouseMoved(event -> point(pixel(event)));
        setOnMouseExited(event -> point(null));
        // The board moves under a resting pointer, which must not take the inspector from what is pinned.
        game.settledProperty()
                .addListener((property, before, now) ->
                        point(game.pinnedProperty().getValue().isPresent() ? null : pointer));
        setOnMousePressed(event -> {
            requestFocus();
            Point2D at = pixel(event);
            moveCamera(() -> dragFrom = model.jumpByMinimap(at.getX(), at.getY()) ? null : at);
        });
        setOnMouseDragged(event -> moveCamera(() -> drag(event)));
        setOnMouseReleased(event -> setCursor(null));
        setOnMouseClicked(this::click);
        setOnScroll(event -> {
            // A touch pad sends many small amounts, and each zoom is at least a whole pixel of tile.
            wheel += event.getDeltaY() / NOTCH;
            if (Math.abs(wheel) >= 0.5) {
                zoom(Math.pow(ZOOM_PER_NOTCH, wheel), event.getX(), event.getY());
                wheel = 0;
            }
        });
        setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
    }

    private void point(@Nullable Point2D at) {
        pointer = at;
        Subject subject = at == null ? null : model.pick(at.getX(), at.getY());
        Hand hand = game.hand();
        if (hand != null) {
            hand.hover(subject == null || at == null ? -1 : model.tileAt(at.getX(), at.getY()));
            card.setVisible(false);
            return;
        }
        game.hover(subject);
        Insight insight = mind.think(playback.frame()).thoughts().insight();
        boolean drawn =
                game.overlays().contains(Overlay.TIERS) || game.overlays().contains(Overlay.LANDINGS);
        List<Foothold> here = insight != null && drawn && subject != null && at != null
                ? insight.footholdsAt(model.tileAt(at.getX(), at.getY()))
                : List.of();
        card.setVisible(!here.isEmpty());
        if (at != null && !here.isEmpty()) {
            showCard(SafetyTopic.card(here.get(0), model.camera().torus()), at.getY() / density());
        }
    }

    // In a corner away from the pointer, so that it never covers the landings that it describes.
    private void showCard(String text, double pointerY) {
        card.setText(text);
        card.applyCss();
        double width = Math.min(CARD_WIDTH, getWidth() - 16);
        double height = card.prefHeight(width);
        card.resizeRelocate(8, pointerY < getHeight() / 2 ? getHeight() - height - 40 : 24, width, height);
    }

    private void zoom(double factor, double x, double y) {
        moveCamera(() -> model.zoom(factor, x * density(), y * density()));
    }

    private void drag(MouseEvent event) {
        Point2D at = pixel(event);
        if (dragFrom == null) {
            model.jumpByMinimap(at.getX(), at.getY());
        } else if (!event.isStillSincePress()) {
            setCursor(Cursor.CLOSED_HAND);
            model.pan(at.getX() - dragFrom.getX(), at.getY() - dragFrom.getY());
            dragFrom = at;
            pointer = at;
        }
    }

    private void click(MouseEvent event) {
        if (!event.isStillSincePress() || dragFrom == null) {
            return;
        }
        Subject subject = model.pick(dragFrom.getX(), dragFrom.getY());
        Hand hand = game.hand();
        if (hand != null && subject != null && event.getButton() == MouseButton.PRIMARY) {
            hand.click(model.tileAt(dragFrom.getX(), dragFrom.getY()));
        } else if (subject == null || event.getButton() == MouseButton.SECONDARY) {
            game.unpin();
        } else {
            game.pin(subject);
            if (event.getClickCount() == 2 && subject instanceof Subject.Dragon) {
                game.followingProperty().set(true);
            }
        }
    }

    private Point2D pixel(MouseEvent event) {
        return new Point2D(event.getX() * density(), event.getY() * density());
    }
}
