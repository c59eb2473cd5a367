package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.viewer.paint.Lens;
import fathom.viewer.paint.Overlay;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What to draw over the board. */
final class OverlayOption {
    private static final String LAYER = "layer:";
    private static final String MARK = "mark:";
    private static final String LABEL = "label:";

    @Option(
            names = "--overlay",
            paramLabel = "NAME",
            split = ",",
            converter = Name.class,
            description =
                    "Any of sonar, indicator, dot, line, all, moves, tiers, strikes, landings, marks, targets; one of"
                            + " view, beliefs, difference, team; and from a bot's trace, layer:NAME, mark:NAME or label:VALUE.")
    private List<String> names = List.of();

    static final class Name implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            boolean named = text.startsWith(LAYER) || text.startsWith(MARK) || text.startsWith(LABEL);
            if (!named
                    && Arrays.stream(Overlay.values())
                            .noneMatch(overlay -> overlay.name().equalsIgnoreCase(text))) {
                throw new TypeConversionException("there is no overlay '" + text + "'; choose from "
                        + Arrays.toString(Overlay.values()) + ", layer:NAME, mark:NAME or label:VALUE");
            }
            return text;
        }
    }

    boolean isGiven() {
        return !names.isEmpty();
    }

    Set<Overlay> overlays() {
        Set<Overlay> chosen = EnumSet.allOf(Overlay.class);
        chosen.removeIf(overlay -> names.stream().noneMatch(overlay.name()::equalsIgnoreCase));
        return chosen;
    }

    void check() {
        if (Overlay.WORLDS.stream().filter(overlays()::contains).count() > 1) {
            throw new InputException("--overlay takes only one of " + Overlay.WORLDS);
        }
    }

    Lens lens() {
        Lens lens = Lens.PLAIN;
        for (String name : names) {
            String rest = name.substring(name.indexOf(':') + 1);
            if (name.startsWith(LAYER)) {
                lens = lens.withLayer(rest);
            } else if (name.startsWith(MARK)) {
                lens = lens.withMark(rest, true);
            } else if (name.startsWith(LABEL)) {
                lens = lens.labelledBy(rest, "");
            }
        }
        return lens;
    }
}
