package fathom.viewer.paint;

import fathom.engine.io.AtomicFiles;
import java.awt.image.RenderedImage;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints the frames of one game, for the window and for PNG files alike. It needs no display. */
public final class BoardPainter {
    private final Stamps stamps = new Stamps();
    private final List<Layer> layers = List.of(
            new TintLayer(),
            new TerrainLayer(),
            new PearlLayer(),
            new DragonLayer(),
            new PortalLayer(),
            new FogLayer(),
            new MemoryLayer(),
            new BeliefLayer(),
            new SonarLayer(),
            new DrawingLayer(),
            new MarkLayer(),
            new RosterLayer(),
            new FocusLayer(),
            new ActionLayer(false),
            new CandidateLayer(),
            new SafetyLayer(),
            new ActionLayer(true),
            new MarginLayer());

    /** The raster must be the camera's size. */
    public void paint(Frame frame, Camera camera, Palette palette, Raster raster) {
        Surface surface = new Surface(raster, camera, palette, stamps);
        raster.clip(raster.bounds());
        raster.surround(camera.shown(), raster.bounds(), palette.panel());
        raster.clip(camera.shown());
        raster.fill(camera.shown(), palette.water());
        Labels labels = new Labels();
        for (Layer layer : layers) {
            layer.paint(frame, surface, labels);
        }
        labels.paint(surface, frame.board());
        Box minimap = Minimap.place(camera, frame.overlays());
        labels.legend().paint(surface, minimap == null ? camera.width() : minimap.left());
        Minimap.paint(frame, surface);
    }

    /** Loads Java2D and its fonts, which takes long enough to be worth doing beside other start-up work. */
    public static void warmUp() {
        Raster raster = new Raster(16, 16);
        raster.graphics().setFont(Surface.fontOf(10, false));
        raster.graphics().drawString("0", 0, 10);
        raster.graphics().fill(Glyph.CROSS.shape());
    }

    public static void savePng(RenderedImage image, Path file) {
        AtomicFiles.write(file, out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            }
        });
    }
}
