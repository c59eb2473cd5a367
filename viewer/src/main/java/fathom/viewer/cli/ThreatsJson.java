package fathom.viewer.cli;

import fathom.engine.api.Action;
import fathom.engine.api.Torus;
import fathom.viewer.analysis.EventFields;
import fathom.viewer.analysis.threat.Danger;
import fathom.viewer.analysis.threat.Landing;
import fathom.viewer.analysis.threat.Space;
import fathom.viewer.analysis.threat.Strike;
import fathom.viewer.analysis.threat.Strikes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fields of {@code threats --json}. */
record ThreatsJson(Torus torus) {
    Map<String, Object> board(int round, Strikes strikes, Danger danger) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("round", round);
        fields.put("dragon", danger.dragon());
        putStrikes(fields, strikes);
        fields.put("danger", danger(danger));
        return fields;
    }

    Map<String, Object> landing(Landing landing) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("action", landing.action().toString());
        fields.put("path", points(landing.path()));
        fields.put("fatal", landing.death() == null ? null : landing.death().why());
        fields.put("danger", landing.danger() == null ? null : danger(landing.danger()));
        return fields;
    }

    private Map<String, Object> danger(Danger danger) {
        Space space = danger.space();
        Map<String, Object> blocks = new LinkedHashMap<>();
        space.blocks().forEach(block -> blocks.put(block.side().name(), block.isKelp() ? null : block.dragon()));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("level", danger.level().words());
        putStrikes(fields, danger.strikes());
        fields.put("exits", space.exits());
        fields.put("blocks", blocks);
        fields.put("room", space.room());
        fields.put("roomCapped", space.roomCapped());
        fields.put("walledInBy", space.walledInBy());
        fields.put("stepsLeft", space.stepsLeft());
        return fields;
    }

    private void putStrikes(Map<String, Object> fields, Strikes strikes) {
        fields.put("strikes", strikes.found().stream().map(this::strike).toList());
        fields.put("undecided", strikes.undecided());
    }

    private Map<String, Object> strike(Strike strike) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("attacker", strike.attacker());
        fields.put("victim", strike.victim());
        fields.put("actions", strike.actions().stream().map(Action::toString).toList());
        fields.put("path", points(strike.path()));
        return fields;
    }

    private Object points(List<Integer> tiles) {
        return EventFields.points(
                torus, tiles.stream().mapToInt(Integer::intValue).toArray());
    }
}
