package fathom.viewer.analysis.mind;

import java.util.Locale;

/** How far an explanation can be trusted to be what the dragon really thought. */
public enum Label {
    VERIFIED("every turn of this dragon up to this one was decided again, and matches the record"),
    CHECKING("a quick answer, while this dragon's earlier turns are checked"),
    RECORDED("what the bot said and traced as it played this turn"),
    ADVICE("what this bot would do here, which need not be what the dragon thought");

    private final String meaning;

    Label(String meaning) {
        this.meaning = meaning;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String meaning() {
        return meaning;
    }
}
