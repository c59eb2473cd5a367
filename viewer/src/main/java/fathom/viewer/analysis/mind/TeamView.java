package fathom.viewer.analysis.mind;

import java.util.List;

/** All that a team's dragons believed on their turns in one round, each judged as its own turn began. */
public final class TeamView {
    /**
     * One thing that teammates say of a subject.
     *
     * @param judged the freshest of the beliefs that say it
     * @param turn the turn of the dragon that holds that belief
     * @param holders how many dragons say it
     */
    public record Opinion(Judged judged, int dragon, int turn, int holders) {}

    /** An edge, a bed, a pearl or a dragon, with what is said of it, freshest first. */
    public record Subject(List<Opinion> opinions) {
        public Opinion freshest() {
            return opinions.get(0);
        }

        public int knowers() {
            return opinions.stream().mapToInt(Opinion::holders).sum();
        }

        public boolean isDisputed() {
            return opinions.size() > 1;
        }
    }

    private final Knowledge knowledge;
    private final List<Subject> subjects;
    private final int[] knowers;

    TeamView(Knowledge knowledge, List<Subject> subjects, int[] knowers) {
        this.knowledge = knowledge;
        this.subjects = subjects;
        this.knowers = knowers;
    }

    public Knowledge knowledge() {
        return knowledge;
    }

    public List<Subject> subjects() {
        return subjects;
    }

    /** How many teammates believe anything of what lies on a tile. */
    public int knowers(int tile) {
        return knowers[tile];
    }
}
