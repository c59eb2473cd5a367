package fathom.viewer.ui.board;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Torus;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.viewer.analysis.notes.Bookmark;
import fathom.viewer.paint.Box;
import fathom.viewer.paint.Camera;
import fathom.viewer.paint.Figure;
import fathom.viewer.paint.Frame;
import fathom.viewer.paint.Minimap;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.game.GameModel;
import org.jspecify.annotations.Nullable;

/** Where the board's camera is, and what lies under a pixel. */
public final class BoardModel {
    private static final double EDGE_REACH = 0.22;
    private static final double FOLLOWING_TILE = 44;

    private final GameModel game;
    private Camera camera;
    private boolean fitted = true;

    public BoardModel(GameModel game) {
        this.game = game;
        camera = Camera.fitted(game.timeline().map().torus(), 1, 1, 1);
    }

    public Camera camera() {
        return camera;
    }

    /** The camera for a frame in a picture of this size. */
    public Camera aim(Frame frame, int width, int height, double density) {
        camera =
                fitted ? Camera.fitted(camera.torus(), width, height, density) : camera.resized(width, height, density);
        Figure followed = game.followingProperty().get() ? frame.figure(game.focus()) : null;
        if (followed != null) {
            Figure.Spot head = followed.headSpot(game.timeline().map().terrain());
            camera = camera.centredOn(head.x(), head.y());
        }
        return camera;
    }

    public boolean isFitted() {
        return fitted;
    }

    /** Null while the whole board is fitted. */
    public Bookmark.@Nullable View view() {
        return fitted ? null : new Bookmark.View(camera.x(), camera.y(), camera.tileSize());
    }

    public void look(Bookmark.@Nullable View view) {
        fitted = view == null;
        if (view != null) {
            camera = camera.withTileSize(view.tileSize()).centredOn(view.x(), view.y());
        }
    }

    public void fit() {
        game.followingProperty().set(false);
        fitted = true;
    }

    /** Comes close enough to read, since following a dragon across a whole fitted board shows nothing new. */
    public void startFollowing() {
        fitted = false;
        if (camera.tileSize() < FOLLOWING_TILE) {
            zoom(FOLLOWING_TILE / camera.tileSize());
        }
    }

    public void zoom(double factor) {
        zoom(factor, camera.width() / 2.0, camera.height() / 2.0);
    }

    public void zoom(double factor, double x, double y) {
        Camera zoomed = camera.zoomed(factor, x, y);
        // Zooming out from as far as it goes squares the board up again.
        fitted = factor < 1
                && zoomed.scale() == camera.scale()
                && !game.followingProperty().get();
        camera = zoomed;
    }

    public void pan(double dx, double dy) {
        look(camera.panned(dx, dy));
    }

    /** Centres on the place that a pixel of the minimap stands for. False if the pixel is not on it. */
    public boolean jumpByMinimap(double x, double y) {
        Box minimap = Minimap.place(camera, game.overlays());
        if (minimap == null || !minimap.contains(x, y)) {
            return false;
        }
        double tilesPerPixel = (double) camera.torus().width() / minimap.width();
        look(camera.centredOn((x - minimap.left()) * tilesPerPixel, (y - minimap.top()) * tilesPerPixel));
        return true;
    }

    /** Brings a subject to the centre if it is out of sight. */
    public void reveal(Subject subject) {
        int tile = tileOf(subject);
        if (tile >= 0 && !camera.showsWholeBoard()) {
            Torus torus = camera.torus();
            int centre = torus.tile((int) camera.x(), (int) camera.y());
            if ((Math.abs(torus.dx(centre, tile)) + 2) * camera.scale() > camera.width() / 2
                    || (Math.abs(torus.dy(centre, tile)) + 2) * camera.scale() > camera.height() / 2) {
                camera = camera.centredOn(torus.x(tile) + 0.5, torus.y(tile) + 0.5);
            }
        }
    }

    public @Nullable Subject pick(double x, double y) {
        Box minimap = Minimap.place(camera, game.overlays());
        if (!camera.shown().contains(x, y) || (minimap != null && minimap.contains(x, y))) {
            return null;
        }
        double worldX = camera.worldX(x);
        double worldY = camera.worldY(y);
        int tile = tileAt(x, y);
        Terrain terrain = game.timeline().map().terrain();
        for (Direction side : Direction.ALL) {
            double towards =
                    (worldX - Math.floor(worldX) - 0.5) * side.dx() + (worldY - Math.floor(worldY) - 0.5) * side.dy();
            if (towards > 0.5 - EDGE_REACH && Edge.isPortal(terrain.edge(tile, side))) {
                return new Subject.Portal(Terrain.slot(camera.torus(), tile, side));
            }
        }
        // Where beliefs are shown, a click asks about them, whoever is really there.
        boolean believed = Overlay.WORLDS.stream()
                .anyMatch(world -> world != Overlay.VIEW && game.overlays().contains(world));
        int occupant = believed ? Board.NOBODY : game.position().board().occupant(tile);
        return occupant == Board.NOBODY ? new Subject.Tile(tile) : new Subject.Dragon(occupant);
    }

    public int tileAt(double x, double y) {
        return camera.torus().tile((int) Math.floor(camera.worldX(x)), (int) Math.floor(camera.worldY(y)));
    }

    private int tileOf(Subject subject) {
        if (subject instanceof Subject.Dragon dragon) {
            Board board = game.position().board();
            if (board.isAlive(dragon.id())) {
                return board.dragon(dragon.id()).head();
            }
            return game.timeline().life(dragon.id()).isDeadAt(game.moment())
                    ? game.timeline().life(dragon.id()).lastHead()
                    : -1;
        }
        return subject instanceof Subject.Tile tile ? tile.tile() : ((Subject.Portal) subject).slot() / 2;
    }

    private void look(Camera elsewhere) {
        game.followingProperty().set(false);
        fitted = false;
        camera = elsewhere;
    }
}
