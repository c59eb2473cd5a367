package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.viewer.paint.Lens;
import fathom.viewer.paint.Overlay;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What to draw over the board. */
final class OverlayOption {

    @Option(
            names = "--overlay",
            paramLabel = "NAME",
            split = ",",
            converter = Name.class,
            description =
                    "Any of sonar, indicator, dot, line, all, moves, tiers, strikes, landings, marks, targets; one of"
                            + " view, beliefs, difference, team; heat:presence, heat:food or heat:deaths, with :A or :B"
                            + " for one team; and from a bot's trace, layer:NAME, mark:NAME or label:VALUE.")
    private List<String> names = List.of();

    static final class Name implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            boolean named = Lens.isName(text);
            if (!named
                    && Arrays.stream(Overlay.values())
                            .noneMatch(overlay -> overlay.name().equalsIgnoreCase(text))) {
                throw new TypeConversionException(
                        "there is no overlay '" + text + "'; choose from " + Arrays.toString(Overlay.values())
                                + ", heat:presence, heat:food, heat:deaths, layer:NAME, mark:NAME or label:VALUE");
            }
            return text;
        }
    }

    boolean isGiven() {
        return !names.isEmpty();
    }

    Set<Overlay> overlays() {
        return Overlay.named(names);
    }

    void check() {
        if (Overlay.WORLDS.stream().filter(overlays()::contains).count() > 1) {
            throw new InputException("--overlay takes only one of " + Overlay.WORLDS);
        }
    }

    Lens lens() {
        return Lens.named(names);
    }
}
