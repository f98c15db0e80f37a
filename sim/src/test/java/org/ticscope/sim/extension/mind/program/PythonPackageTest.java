package org.ticscope.sim.extension.mind.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.junit.jupiter.api.Test;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.extension.mind.program.child.JsonLines;

class PythonPackageTest {
    @Test
    void everyMemberOfTheJavaApiIsThere() throws ClassNotFoundException {
        StringBuilder checks = new StringBuilder("import ticscope\n");
        for (String name : ApiFiles.CLASSES) {
            Class<?> type = Class.forName("org.ticscope.mind." + name);
            String owner =
                    type.isRecord() || name.equals("Mind") || name.equals("Thing") ? type.getSimpleName() : "Self";
            for (Method method : type.getDeclaredMethods()) {
                if (Modifier.isPublic(method.getModifiers())
                        && !method.getName().matches("equals|hashCode|toString")) {
                    checks.append("if not hasattr(ticscope.%1$s, '%2$s'): ticscope.%1$s.__annotations__['%2$s']\n"
                            .formatted(owner, PythonPackage.snakeCase(method.getName())));
                }
            }
        }
        assertThat(Trials.log(Trials.run(Trials.python(checks + "me.note('all there')"))
                        .worldAt(1)))
                .contains("all there");
    }

    @Test
    void callsHaveTheirTypesAndDocumentation() {
        assertThat(PythonPackage.FILES.get("ticscope/__init__.py"))
                .contains(
                        "def last_seen(self, thing: Thing) -> Point | None:\n"
                                + "        \"\"\"Where it stood when `sees` last said yes, or None if it never has.",
                        "def can_walk(self, from_: Point, to: Point) -> bool:",
                        "def things_near(self, distance: float) -> list[Thing]:")
                .doesNotContain("{@", "@param", "*/");
    }

    @Test
    void pointsDoTheSameSums() {
        Run run = Trials.run(Trials.python("""
                a, b = Point(3, -4.5), Point.along(33)
                print([*a.plus(b), *a.minus(b).times(3), a.dot(b), a.distance_to(b), a.angle(), *a.limited_to(2), *Point.ZERO.with_length(1)])
                """));
        var a = new Point(3, -4.5);
        Point b = Point.along(33);
        double[] python = JsonLines.parse(Trials.log(run.worldAt(1)).get(0)).stream()
                .mapToDouble(n -> ((Number) n).doubleValue())
                .toArray();
        assertThat(python)
                .containsExactly(
                        new double[] {
                            a.plus(b).x(),
                            a.plus(b).y(),
                            a.minus(b).times(3).x(),
                            a.minus(b).times(3).y(),
                            a.dot(b),
                            a.distanceTo(b),
                            a.angle(),
                            a.limitedTo(2).x(),
                            a.limitedTo(2).y(),
                            0,
                            0
                        },
                        within(1e-12));
    }

    @Test
    void recordsTravelBothWays() {
        Run java = Trials.run(Trials.java("", """
                me.tellSquad("here", me.position());
                for (SquadMessage m : me.messages()) { me.watch("m", m); me.note(m.text() + m.sender().id() + " " + me.distanceTo(m.place())); }
                """));
        Run python = Trials.run(Trials.python("""
                me.tell_squad("here", me.position())
                for m in me.messages(): me.watch("m", m); me.note(f"{m.text}{m.sender.id()} {me.distance_to(m.place)}")
                """));
        assertThat(Trials.log(python.worldAt(2)))
                .isEqualTo(Trials.log(java.worldAt(2)))
                .containsExactly("here3 192.0", "here2 192.0");
    }
}
