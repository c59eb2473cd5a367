package fathom.viewer.ui.timeline;

import fathom.engine.api.Team;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Repaint;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Marker;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.mind.QueenStrips;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The whole game under the board. Hover reads, a click or a drag seeks, the wheel steps, and Ctrl+wheel zooms. */
public final class TimelineView extends Region {
    private static final String CHARTS = "charts";
    private static final Set<Chart> DEFAULT_CHARTS = Set.of(Chart.DRAGONS, Chart.QUEEN, Chart.CPU);

    private final GameModel game;
    private final Playback playback;
    private final QueenStrips strips;
    private final Services services;
    private final BooleanSupplier growing;
    private final Canvas canvas = new Canvas();
    private final Rectangle playhead = new Rectangle(2, 0);
    private final Rectangle cursor = new Rectangle(1, 0);
    private final Group crowns = new Group();
    private final StringProperty reading = new SimpleStringProperty("");
    private final Repaint repaint = new Repaint(this, this::paint);
    private Tracks tracks;
    private double wheel;

    public TimelineView(
            GameModel game, Playback playback, QueenStrips strips, Services services, BooleanSupplier growing) {
        this.strips = strips;
        this.game = game;
        this.playback = playback;
        this.services = services;
        this.growing = growing;
        setId("timeline");
        setAccessibleText("The timeline");
        tracks = new Tracks(
                game.timeline(),
                Optional.empty(),
                List.of(),
                List.of(),
                Map.of(),
                Axis.of(game.timeline(), growing.getAsBoolean()),
                0);
        playhead.getStyleClass().add("playhead");
        cursor.getStyleClass().add("cursor");
        cursor.setVisible(false);
        getChildren().addAll(canvas, cursor, playhead, crowns);
        getChildren().forEach(child -> child.setManaged(false));
        widthProperty().addListener((property, before, now) -> refresh());
        game.settledTimelineProperty().addListener((property, before, now) -> refresh());
        game.positionProperty().addListener((property, before, now) -> followPlayhead());
        game.markersProperty().addListener((property, before, now) -> refresh());
        game.comparedProperty().addListener((property, before, now) -> refresh());
        strips.changed().listen(this::refresh);
        setOnMouseMoved(this::read);
        setOnMouseExited(event -> {
            cursor.setVisible(false);
            reading.set("");
        });
        setOnMousePressed(this::seek);
        setOnMouseDragged(this::seek);
        setOnScroll(this::scroll);
        refresh();
    }

    /** What the tracks say about the hovered round, or nothing. */
    public ObservableValue<String> readingProperty() {
        return reading;
    }

    Set<Chart> chosenCharts() {
        return services.preferences().choices(CHARTS, Chart.class, DEFAULT_CHARTS);
    }

    void choose(Chart chart, boolean shown) {
        Set<Chart> chosen = EnumSet.noneOf(Chart.class);
        chosen.addAll(chosenCharts());
        chosen.remove(chart);
        if (shown) {
            chosen.add(chart);
        }
        services.preferences().putAll(CHARTS, chosen);
        refresh();
    }

    /** Takes up a longer game, another size, theme or choice of charts. */
    public void refresh() {
        Timeline longer = game.comparedProperty()
                .get()
                .filter(other -> other.rounds() > game.timeline().rounds())
                .orElse(game.timeline());
        Axis whole = Axis.of(longer, growing.getAsBoolean());
        show(whole.whole() == tracks.axis().whole() ? tracks.axis() : whole);
    }

    private void show(Axis axis) {
        Timeline timeline = game.timeline();
        List<Chart> charts = Arrays.stream(Chart.values())
                .filter(chart -> chosenCharts().contains(chart) && chart.peak(timeline) >= 0)
                .toList();
        List<QueenTrack> queens = Team.BOTH.stream()
                .filter(team -> !timeline.isUnderOldRules())
                .map(team -> new QueenTrack(team, strips.tiers(team), strips.dangers(team)))
                .toList();
        tracks = new Tracks(
                timeline,
                game.comparedProperty().get(),
                charts,
                queens,
                game.markersProperty().getValue(),
                axis,
                getWidth());
        setMinHeight(tracks.height());
        setPrefHeight(tracks.height());
        playhead.setHeight(tracks.height() - 14);
        cursor.setHeight(tracks.height() - 14);
        placePlayhead();
        if (getScene() != null) {
            placeCrowns();
        }
        repaint.request();
    }

    private void paint() {
        canvas.setWidth(tracks.width());
        canvas.setHeight(tracks.height());
        tracks.draw(canvas.getGraphicsContext2D(), services.theme().getValue().palette());
    }

    private void followPlayhead() {
        Axis showing = tracks.axis().showing(Axis.place(game.timeline(), game.moment()));
        if (showing.equals(tracks.axis()) || isPressed()) {
            placePlayhead();
        } else {
            show(showing);
        }
    }

    private void placePlayhead() {
        double x = tracks.x(Axis.place(game.timeline(), game.moment()));
        playhead.setTranslateX(Math.rint(x) - 1);
        playhead.setVisible(x >= Tracks.GUTTER);
    }

    private void placeCrowns() {
        Timeline timeline = game.timeline();
        crowns.getChildren().clear();
        for (Life queen : tracks.deadQueens()) {
            // Her own last turn is the one to explain, whoever struck the blow.
            int lastTurn = timeline.lastTurn(queen.id(), timeline.end());
            int fatalTurn = lastTurn == Timeline.NONE ? timeline.start() : timeline.turnStart(lastTurn);
            String tip = queen.team() + "'s queen dies in round " + timeline.roundOf(queen.death())
                    + ". Click for her last turn.";
            Button crown = Controls.button(
                    "queen-death-" + queen.id(),
                    MaterialDesignC.CROWN,
                    tip,
                    () -> game.go(Link.dragonAt(queen.id(), fatalTurn)));
            crown.getStyleClass().addAll("crown", Controls.teamStyle(queen.team()));
            double x = tracks.x(Axis.place(timeline, queen.death()));
            crown.relocate(
                    Math.min(x + 2, getWidth() - 19),
                    tracks.queenTop(queen.team().ordinal()) + 3);
            crown.setVisible(x >= Tracks.GUTTER && x <= getWidth());
            crowns.getChildren().add(crown);
        }
    }

    private void read(MouseEvent event) {
        int round = tracks.axis().round(tracks.timeline(), tracks.fraction(event.getX()));
        cursor.setVisible(round >= 0 && event.getX() >= Tracks.GUTTER);
        cursor.setTranslateX(Math.rint(tracks.x(round + 1)));
        reading.set(tracks.markerAt(event.getX(), event.getY())
                .map(Marker::text)
                .orElseGet(() -> cursor.isVisible() ? tracks.read(round) : ""));
    }

    private void seek(MouseEvent event) {
        requestFocus();
        read(event);
        Optional<Marker> marker = tracks.markerAt(event.getX(), event.getY());
        if (marker.isPresent()) {
            game.go(marker.get().link());
            return;
        }
        Timeline timeline = game.timeline();
        int round = tracks.axis().round(timeline, tracks.fraction(event.getX()));
        playback.jumpTo(round < 0 ? timeline.start() : timeline.roundEnd(round));
    }

    private void scroll(ScrollEvent event) {
        if (event.isShortcutDown()) {
            show(tracks.axis().zoomed(Math.pow(1.25, event.getDeltaY() / 40), tracks.fraction(event.getX())));
            return;
        }
        wheel -= event.getDeltaY() / 40;
        int steps = (int) Math.round(wheel);
        if (steps != 0) {
            wheel = 0;
            playback.step(steps);
        }
    }
}
