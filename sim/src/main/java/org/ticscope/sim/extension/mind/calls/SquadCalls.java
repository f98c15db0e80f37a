package org.ticscope.sim.extension.mind.calls;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.mind.Squad;
import org.ticscope.mind.SquadMessage;
import org.ticscope.mind.Thing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.tactics.Blackboards;
import org.ticscope.sim.extension.mind.tactics.Blackboards.Claim;
import org.ticscope.sim.extension.mind.tactics.Blackboards.Posting;
import org.ticscope.sim.extension.mind.tactics.Formation;
import org.ticscope.sim.extension.mind.tactics.Mail;
import org.ticscope.sim.extension.mind.tactics.Squads;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Token;

/** Squads, with their blackboards and messages. */
record SquadCalls(Agent agent) implements Squad {
    private static final int MOST_SLOTS = 100_000;

    private int now() {
        return agent.world.level.time;
    }

    @Override
    @Says("joins the squad {0}")
    public void joinSquad(String name) {
        Squads.join(agent, Bounds.brief("a squad's name", name));
    }

    @Override
    @Says("is in the squad {=}")
    public String squadName() {
        return Squads.nameOf(agent.seat);
    }

    @Override
    @Says("its squadmates are {=}")
    public List<Thing> squadmates() {
        return Squads.membersWith(agent).stream()
                .filter(id -> id != agent.mobj.id)
                .map(id -> Call.thing(agent, id))
                .toList();
    }

    @Override
    @Says("its leader is {=}")
    public Thing leader() {
        return Call.thing(agent, Squads.membersWith(agent).get(0));
    }

    @Override
    @Says("its rank is {=}")
    public int rank() {
        return Collections.binarySearch(Squads.membersWith(agent), agent.mobj.id);
    }

    @Override
    @Says("slot {1} of a {0} is at {=}")
    public Point formationSlot(String shape, int number, double spacing) {
        Bounds.within("a slot's number", number, 0, MOST_SLOTS);
        return Values.constant(Formation.values(), shape)
                .slot(number)
                .times(Bounds.within("the spacing", spacing, 0, Bounds.FURTHEST));
    }

    @Override
    @Says("shares {0} as {1}")
    public void shareNumber(String key, double number) {
        write(key, number);
    }

    @Override
    @Says("shares {0} as {1}")
    public void sharePlace(String key, Point place) {
        write(key, place);
    }

    @Override
    @Says("shares {0} as “{1}”")
    public void shareText(String key, String text) {
        write(key, Bounds.brief("shared text", text));
    }

    @Override
    @Says("rubs out {0}")
    public void unshare(String key) {
        write(key, null);
    }

    private void write(String key, @Nullable Object value) {
        Posting posting = value == null ? null : new Posting(value, agent.mobj.id, now());
        agent.minds.shared.put(
                Blackboards.class, Blackboards.in(agent.minds).with(squadName(), Bounds.brief("a key", key), posting));
    }

    private @Nullable Posting posting(String key) {
        return Blackboards.in(agent.minds).read(squadName(), key);
    }

    private <T> @Nullable T read(String key, Class<T> type, String wanted) {
        Posting posting = posting(key);
        if (posting != null && !type.isInstance(posting.value())) {
            throw new BadInputException("the blackboard has "
                    + (posting.value() instanceof Claim ? "a role" : CallValues.text(posting.value())) + " under "
                    + Token.quoted(key) + ", which is not " + wanted);
        }
        return posting == null ? null : type.cast(posting.value());
    }

    @Override
    @Says("the shared {0} is {=}")
    public double sharedNumber(String key) {
        return Objects.requireNonNullElse(read(key, Double.class, "a number"), 0.0);
    }

    @Override
    @Says(value = "the shared {0} is {=}", no = "nobody has shared {0}")
    public @Nullable Point sharedPlace(String key) {
        return read(key, Point.class, "a place");
    }

    @Override
    @Says(value = "the shared {0} is “{=}”", no = "nobody has shared {0}")
    public @Nullable String sharedText(String key) {
        return read(key, String.class, "text");
    }

    @Override
    @Says("{0} was shared {=} tics ago")
    public int ticsSinceShared(String key) {
        Posting posting = posting(key);
        return posting == null ? SenseCalls.NEVER : now() - posting.time();
    }

    @Override
    @Says(value = "has the role {0}", no = "another has the role {0}")
    public boolean claim(String role) {
        read(role, Claim.class, "a role");
        Posting held = posting(role);
        if (held != null && Collections.binarySearch(Squads.membersWith(agent), held.writer()) >= 0) {
            return held.writer() == agent.mobj.id;
        }
        write(role, new Claim());
        return true;
    }

    @Override
    @Says("tells its squad “{0}”, about {1}")
    public void tellSquad(String text, Point place) {
        send(0, text, place);
    }

    @Override
    @Says("tells {0} “{1}”, about {2}")
    public void tell(Thing listener, String text, Point place) {
        send(listener.id(), text, place);
    }

    private void send(int listener, String text, Point place) {
        var message = new Mail.Sent(agent.mobj.id, listener, squadName(), Bounds.brief("a message", text), place);
        agent.minds.shared.put(Mail.class, Mail.in(agent.minds).plus(message, now()));
    }

    private Stream<Mail.Sent> received() {
        String squad = squadName();
        return Mail.in(agent.minds).sentAt(now() - 1).stream().filter(sent -> sent.isFor(agent.mobj.id, squad));
    }

    @Override
    @Says("its messages: {=}")
    public List<SquadMessage> messages() {
        return received()
                .map(sent -> new SquadMessage(Call.thing(agent, sent.sender()), sent.text(), sent.place()))
                .toList();
    }

    @Override
    @Says(value = "was told “{0}”, about {=}", no = "was not told “{0}”")
    public @Nullable Point wasTold(String text) {
        return received()
                .filter(sent -> sent.text().equals(text))
                .findFirst()
                .map(Mail.Sent::place)
                .orElse(null);
    }
}
