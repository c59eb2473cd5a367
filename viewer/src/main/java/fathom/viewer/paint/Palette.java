package fathom.viewer.paint;

import fathom.engine.api.Team;
import java.util.List;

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
        int danger,
        int caution,
        List<Integer> tiers,
        List<Integer> categories) {

    private static final int TIER_LOOKS = 6;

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
            0xFFFF6B6B,
            0xFFF2D04B,
            List.of(0xFFDDFFF3, 0xFF8FE3B4, 0xFFC4B23A, 0xFFDB7E2A, 0xFFDE4444, 0xFFB8307F),
            List.of(0xFFFF7AB8, 0xFF9BE564, 0xFFF2D04B, 0xFF7FF0F0, 0xFFC9A2FF, 0xFFFF8A65, 0xFFB8C7D9));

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
            0xFFC4162A,
            0xFF9A6700,
            List.of(0xFF3B9C94, 0xFF458230, 0xFF7A5D00, 0xFF8A3200, 0xFF7A0620, 0xFF3D0433),
            List.of(0xFFC2187A, 0xFF3F7D12, 0xFF9A6700, 0xFF007A8A, 0xFF8A4FE0, 0xFFC2410C, 0xFF4A5A6E));

    public int team(Team team) {
        return team == Team.A ? teamA : teamB;
    }

    /** The colour of a grade, counted from 1, on a scale of any length. */
    public int tier(int grade, int grades) {
        return tiers.get(tierStep(grade, grades));
    }

    /** Where a grade falls among the six tiers' looks, from 0.  */
    public static int tierStep(int grade, int grades) {
        // The sixth look means that there is no move at all, which only a scale of six or more is taken to have.
        int last = grades >= TIER_LOOKS ? TIER_LOOKS - 1 : TIER_LOOKS - 2;
        return (int) Math.round((grade - 1.0) * last / Math.max(1, grades - 1));
    }

    /** A colour for a name that a bot chose. It is the same on every turn. */
    public int category(String name) {
        return categories.get(Math.floorMod(name.hashCode(), categories.size()));
    }

    /** Black or white, whichever reads better on a colour. */
    public static int inkOn(int colour) {
        return 2 * (colour >> 16 & 0xFF) + 5 * (colour >> 8 & 0xFF) + (colour & 0xFF) > 8 * 135
                ? 0xFF000000
                : 0xFFFFFFFF;
    }

    /** A colour at an opacity from 0 to 1. */
    public static int faded(int colour, double opacity) {
        return (int) Math.round(255 * opacity) << 24 | (colour & 0xFFFFFF);
    }
}
