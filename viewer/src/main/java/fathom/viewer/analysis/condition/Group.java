package fathom.viewer.analysis.condition;

import dev.cel.common.exceptions.CelAttributeNotFoundException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.values.StructValue;
import dev.cel.runtime.CelVariableResolver;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link Scope} of one turn, as CEL sees it. Nothing is worked out until it is asked for. */
@SuppressWarnings("Immutable") // facts only remember what they have worked out
final class Group extends StructValue<String, Group> implements CelVariableResolver {
    private final Scope scope;
    private final @Nullable Facts facts;

    /** @param facts null for the turn before a dragon's first, of which nothing is known */
    Group(Scope scope, @Nullable Facts facts) {
        this.scope = scope;
        this.facts = facts;
    }

    @Override
    public Optional<Object> find(String name) {
        Scope member = scope.members().get(name);
        if (member == null) {
            return facts != null && name.equals(Variable.PREVIOUS)
                    ? Optional.of(new Group(Scope.TURN, facts.previous()))
                    : Optional.empty();
        }
        Variable variable = member.variable();
        if (variable == null) {
            return Optional.of(new Group(member, facts));
        }
        return facts == null ? Optional.empty() : Optional.ofNullable(facts.read(variable));
    }

    @Override
    public Object select(String name) {
        return find(name).orElseThrow(() -> CelAttributeNotFoundException.forFieldResolution(name));
    }

    @Override
    public Group value() {
        return this;
    }

    @Override
    public boolean isZeroValue() {
        return false;
    }

    @Override
    public CelType celType() {
        return SimpleType.DYN;
    }
}
