package org.ticscope.sim.debug.words;

import java.lang.reflect.Member;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.ExpressionException;
import org.ticscope.sim.input.BadInputException;

/** The words of one game, outside any lesson. All are known beforehand, so a wrong one is refused as it is read. */
final class CheckedVocabulary extends WorldVocabulary {
    private final Scope sample;
    private final List<String> operands;

    /**
     * @param sample a world of the game, in which the owner of a field is looked at to say which fields it has
     * @param operands the names that an event brings, inside a search
     * @param searches reads a search, given its function's name
     */
    CheckedVocabulary(Scope sample, List<String> operands, Function<String, Form<Scope>> searches) {
        this.sample = sample;
        this.operands = operands;
        EventSearch.FUNCTIONS.forEach(function -> defineForm(function, searches.apply(function)));
    }

    /** One that refuses every search, for this reason. */
    static CheckedVocabulary withoutSearches(Scope sample, List<String> operands, String reason) {
        return new CheckedVocabulary(sample, operands, function -> tokens -> {
            throw new ExpressionException(reason, tokens.position(), tokens.position());
        });
    }

    static CheckedVocabulary inSearch(Scope sample, List<String> operands) {
        return withoutSearches(sample, operands, "a search for events cannot stand inside another");
    }

    @Override
    protected @Nullable Expression<Scope> name(String name) {
        return operands.contains(name) || sample.knows(name) ? super.name(name) : null;
    }

    @Override
    protected @Nullable Member<Scope> member(String name) {
        return MemberNames.exists(name) ? super.member(name) : null;
    }

    @Override
    protected Set<String> names() {
        Set<String> names = new LinkedHashSet<>(operands);
        names.addAll(sample.names());
        names.addAll(super.names());
        return names;
    }

    @Override
    protected List<String> members(Expression<Scope> owner) {
        try {
            return MemberNames.of(owner.in(sample), sample.world());
        } catch (BadInputException needsAnEvent) {
            return MemberNames.all();
        }
    }
}
