package fathom.viewer.ui.common;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import fathom.viewer.paint.Palette;
import java.util.HexFormat;
import javafx.scene.paint.Color;

/** Dark or light: a base style sheet for the controls, and the board's palette. */
public enum Theme {
    DARK(Palette.DARK),
    LIGHT(Palette.LIGHT);

    @SuppressWarnings("ImmutableEnumChecker") // a record of ints and unchanging lists
    private final Palette palette;

    Theme(Palette palette) {
        this.palette = palette;
    }

    public Palette palette() {
        return palette;
    }

    public Theme other() {
        return this == DARK ? LIGHT : DARK;
    }

    /** The compiled form, which loads several times faster than the text. */
    public String baseStyleSheet() {
        return (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS();
    }

    /** Gives {@code fathom.css} the palette's colours by role, so that they are written in one place. */
    public String colourStyleSheet() {
        return "data:text/css,.root {"
                + role("water", palette.water())
                + role("grid", palette.grid())
                + role("panel", palette.panel())
                + role("text", palette.text())
                + role("team-a", palette.teamA())
                + role("team-b", palette.teamB())
                + role("queen", palette.queen())
                + role("danger", palette.danger())
                + "}";
    }

    public static Color colour(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, (argb >>> 24) / 255.0);
    }

    private static String role(String name, int argb) {
        return "-fathom-" + name + ": " + web(argb) + ";";
    }

    public static String web(int argb) {
        return "#" + HexFormat.of().toHexDigits(argb, 6);
    }
}
