package org.ticscope.sim.debug.words;

import java.lang.reflect.Member;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.expression.Expression;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Vocabulary;

/** The functions and fields of a world. It takes any name or field, and leaves the {@link Scope} to find it. */
class WorldVocabulary extends Vocabulary<Scope> {
    WorldVocabulary() {
        new WorldFunctions(this).defineAll();
    }

    @Override
    protected @Nullable Expression<Scope> name(String name) {
        return isConstant(name) ? super.name(name) : scope -> scope.valueOf(name);
    }

    @Override
    protected @Nullable Member<Scope> member(String name) {
        return (owner, scope) -> Members.of(owner, name, scope);
    }

    @Override
    protected boolean isAbsent(Object value, Scope scope) {
        return value == Nothing.NONE || (value instanceof Subject subject && !subject.existsIn(scope.world()));
    }

    @Override
    protected Object add(Object left, Object right, Scope scope) {
        if (right instanceof Position offset) {
            Position from = WorldValues.spot(left, scope.world());
            return new Position(from.x() + offset.x(), from.y() + offset.y());
        }
        return super.add(left, right, scope);
    }
}
