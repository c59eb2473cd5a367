package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Layer;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.paint.BoardPainter;
import fathom.viewer.paint.Camera;
import fathom.viewer.paint.Frame;
import fathom.viewer.paint.Lens;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Palette;
import fathom.viewer.paint.Raster;
import fathom.viewer.paint.Thoughts;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        description = {
            "Draw the board to a PNG, with no display.",
            "Overlays are those of --dragon, or without it of every dragon."
        },
        footer = "fathom render game.replay --round 120 --dragon 0 --overlay sonar,view -o board.png")
final class RenderCommand implements Callable<Integer> {
    private static final int USUAL_SIDE = 1200;
    private static final int LARGEST_SIDE = 12_000;

    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private MomentOptions moment;

    @Mixin
    private OverlayOption overlay;

    @Mixin
    private BotOption bot;

    @Option(
            names = "--tile",
            paramLabel = "PX",
            description = "Pixels to a tile. Default: 16 to 48, by the board's size.")
    private @Nullable Integer tile;

    @Option(names = "--light", description = "Use the light theme.")
    private boolean light;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PNG",
            description = "The file to write.")
    private Path output;

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        overlay.check();
        Set<Overlay> shown = overlay.overlays();
        Lens lens = overlay.lens();
        int focus = Objects.requireNonNullElse(moment.dragon(), Board.NOBODY);
        boolean ofOne = shown.contains(Overlay.VIEW)
                || shown.stream().anyMatch(Overlay.THOUGHTS::contains)
                || !(lens.layer().isEmpty() || Lens.isHeat(lens.layer()))
                || !lens.marks().isEmpty();
        if (focus == Board.NOBODY && ofOne) {
            throw new ParameterException(
                    spec.commandLine(), "these overlays show one dragon's turn, so they need --dragon");
        }
        if (focus == Board.NOBODY) {
            shown.add(Overlay.ALL);
        }
        Timeline timeline = replay.open(terminal);
        Frame frame = Frame.still(timeline, timeline.at(replay.ask(() -> moment.in(timeline))), shown)
                .attending(focus, List.of());
        try (Explainer explainer = bot.open(
                replay.file(),
                timeline,
                focus == Board.NOBODY ? Team.A : timeline.life(focus).team())) {
            frame = frame.thinking(Thoughts.of(frame, lens, explainer));
        }
        warnOfMissingLayer(frame.thoughts());
        Camera camera = camera(timeline.map().torus());
        Raster raster = new Raster(camera.width(), camera.height());
        new BoardPainter().paint(frame, camera, light ? Palette.LIGHT : Palette.DARK, raster);
        BoardPainter.savePng(raster.image(), output);
        return Main.OK;
    }

    private void warnOfMissingLayer(Thoughts thoughts) {
        Explanation explanation =
                thoughts.insight() == null ? null : thoughts.insight().explanation();
        String wanted = thoughts.lens().layer();
        if (explanation != null && !wanted.isEmpty() && !wanted.equals(Lens.AGE) && !Lens.isHeat(wanted)) {
            List<String> traced =
                    explanation.all(Layer.class).stream().map(Layer::name).toList();
            if (!traced.contains(wanted)) {
                terminal.warn("this turn's trace has no layer '" + wanted + "'; it has " + traced);
            }
        }
    }

    private Camera camera(Torus torus) {
        int tiles = Math.max(torus.width(), torus.height());
        int scale = tile != null ? tile : Math.max(16, Math.min(48, USUAL_SIDE / tiles));
        if (scale < 1 || scale > Math.min(256, LARGEST_SIDE / tiles)) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--tile must be from 1 to " + Math.min(256, LARGEST_SIDE / tiles) + " for this board");
        }
        return Camera.whole(torus, scale);
    }
}
