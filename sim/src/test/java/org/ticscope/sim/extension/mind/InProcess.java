package org.ticscope.sim.extension.mind;

import java.lang.reflect.Proxy;
import org.ticscope.mind.Mind;
import org.ticscope.mind.Self;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

/** Runs a {@link Mind} inside the test's own process, through the same calls as any other form. Its fields are not rewound. */
public record InProcess(Mind mind) implements Design, Runner {
    public static final String NAME = "test.mind";

    /** The scene's start, with the mind given to every thing of that name. */
    public static World start(Scenario scene, String who, Mind mind) {
        World world = scene.start();
        Minds.of(world).define(new InProcess(mind));
        scene.cast().mobjs(world, who).forEach(mobj -> Minds.of(world).give(world, mobj, NAME));
        return world;
    }

    @Override
    public MindSource source() {
        return new MindSource(NAME, "");
    }

    @Override
    public Runner start() {
        return this;
    }

    @Override
    public void think(Agent agent) {
        mind.think((Self) Proxy.newProxyInstance(
                Self.class.getClassLoader(),
                new Class<?>[] {Self.class},
                (self, method, arguments) -> Call.ALL
                        .get(method.getName())
                        .make(agent, null, arguments == null ? new Object[0] : arguments)));
    }

    @Override
    public Runner copy() {
        return this;
    }

    @Override
    public void forget(int mobj) {}
}
