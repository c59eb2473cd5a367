package fathom.viewer.paint;

import fathom.engine.api.Team;

/** The board's colours, by role, as opaque ARGB. The window's style sheet is given them from here. */
public record Palette(
        int water,
        int grid,
        int panel,
        int text,
        int kelp,
        int portal,
        int pearl,
        int bed,
        int teamA,
        int teamB,
        int queen,
        int fog,
        int sonar,
        int danger) {

    public static final Palette DARK = new Palette(
            0xFF0E1A24,
            0xFF1F3140,
            0xFF161D24,
            0xFFE6EDF3,
            0xFF5E9470,
            0xFFC9A2FF,
            0xFFFFFFFF,
            0xFF66727E,
            0xFF2F86F0,
            0xFFFFB347,
            0xFFFFF3B0,
            0xFF000000,
            0xFF7FF0F0,
            0xFFFF6B6B);

    public static final Palette LIGHT = new Palette(
            0xFFF3F6F7,
            0xFFD9E1E6,
            0xFFFFFFFF,
            0xFF17222B,
            0xFF4C8A5A,
            0xFF8A4FE0,
            0xFF2B3440,
            0xFF7F8B94,
            0xFF0B3F94,
            0xFFCF6F00,
            0xFF3D2A00,
            0xFF7B8791,
            0xFF007A8A,
            0xFFC4162A);

    public int team(Team team) {
        return team == Team.A ? teamA : teamB;
    }

    /** A colour at an opacity from 0 to 1. */
    public static int faded(int colour, double opacity) {
        return (int) Math.round(255 * opacity) << 24 | (colour & 0xFFFFFF);
    }
}
