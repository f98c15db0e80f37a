package org.ticscope.sim.extension.ailist;

import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.ListKind;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;

/** The lists of a level and the characters that run them. A mobj with a list no longer looks or chases by itself. */
public final class AiLists implements Brain {
    private static final int MESSAGES_KEPT = 100;

    final MapGraphs atlas;
    /** The mobjs that have been hit since if_just_injured last asked about them. */
    final BitSet injured = new BitSet();

    int stageFlags;

    private final NavigableMap<Integer, Chr> characters = new TreeMap<>();
    private ListScript script = ListScript.EMPTY;
    private ListStage stage = ListStage.BARE;
    private List<Message> messages = List.of();
    private int cutscene = Role.NONE;
    private String mapName;

    private AiLists(MapGraphs atlas, String mapName) {
        this.atlas = atlas;
        this.mapName = mapName;
    }

    /** The world's lists, installed if need be. To look without installing, use {@link #in}. */
    public static AiLists of(World world) {
        return world.extensions.obtain(AiLists.class, () -> new AiLists(new MapGraphs(), world.level.map.name));
    }

    /** The world's lists, or an empty set that is not part of it. */
    public static AiLists in(World world) {
        AiLists lists = world.extensions.find(AiLists.class);
        return lists != null ? lists : new AiLists(new MapGraphs(), world.level.map.name);
    }

    @Override
    public Extension copy() {
        var copy = new AiLists(atlas.copy(), mapName);
        characters.forEach((runner, chr) -> copy.characters.put(runner, chr.copy()));
        copy.injured.or(injured);
        copy.stageFlags = stageFlags;
        copy.script = script;
        copy.stage = stage;
        copy.messages = messages;
        copy.cutscene = cutscene;
        return copy;
    }

    public ListScript script() {
        return script;
    }

    /** Swaps the level's lists. A character whose list has changed starts it again; the others keep their place. */
    public void setScript(ListScript changed) {
        ListScript old = script;
        script = changed;
        characters.keySet().removeIf(runner -> runner < 0 && !changed.defines(-runner));
        if (!changed.defines(cutscene)) {
            cutscene = Role.NONE;
        }
        for (Chr chr : characters.values()) {
            Place place = chr.saved;
            chr.lockedLoop = List.of();
            if (place != null
                    && !String.valueOf(old.find(place.list())).equals(String.valueOf(changed.find(place.list())))) {
                chr.start(place.list());
            }
        }
        startLevelLists();
    }

    public ListStage stage() {
        return stage;
    }

    public void setStage(ListStage changed) {
        stage = changed;
    }

    /** Puts a mobj at the start of a list. */
    public void give(Mobj mobj, int list) {
        requireList(list);
        changeRole(mobj, role -> role.withList(list));
        chrOf(mobj.id).start(list);
    }

    /** Changes what is said of a mobj, and of its map thing when that respawns or the map restarts. */
    public void changeRole(Mobj mobj, UnaryOperator<Role> change) {
        Chr chr = chrOf(mobj.id);
        Role role = change.apply(chr.role);
        if (role.path() != chr.role.path()) {
            chr.path = role.path();
        }
        chr.role = role;
        if (mobj.thingNumber >= 0) {
            stage = stage.withRole(mobj.thingNumber, role);
        }
    }

    @Override
    public @Nullable Conduct conductOf(int mobj) {
        Chr chr = characters.get(mobj);
        return chr == null || chr.saved == null
                ? null
                : new Conduct(
                        chr.lockedLoop.isEmpty() ? chr.motor.activity().words() : "soft-locked",
                        chr.motor.woken,
                        chr.motor.victim());
    }

    @Override
    public void release(Mobj mobj) {
        characters.remove(mobj.id);
        stage = stage.withRole(mobj.thingNumber, null);
    }

    /** Starts a cutscene list in place of any that is playing. */
    public void startCutscene(int list) {
        requireList(list);
        if (ListKind.of(list) != ListKind.CUTSCENE) {
            throw new BadInputException(
                    "list " + AiList.nameOf(list) + " is not a cutscene: those run from 0C00 to 0FFF");
        }
        endCutscene();
        cutscene = list;
        chrOf(-list).start(list);
    }

    private void requireList(int list) {
        if (script.find(list) == null) {
            throw new BadInputException("there is no list " + AiList.nameOf(list));
        }
    }

    /** The cutscene list that is playing, or -1. */
    public int cutscene() {
        return cutscene;
    }

    /** Those with no body first, then by mobj id. */
    public List<Chr> characters() {
        return List.copyOf(characters.values());
    }

    public @Nullable Chr character(int runner) {
        return characters.get(runner);
    }

    /** The latest messages, oldest first. */
    public List<Message> messages() {
        return messages;
    }

    Chr chrOf(int runner) {
        return characters.computeIfAbsent(runner, unused -> new Chr(runner, Role.UNSET));
    }

    void say(World world, Chr chr, boolean shown, String text) {
        int number = messages.isEmpty() ? 0 : messages.get(messages.size() - 1).number() + 1;
        Stream<Message> kept = messages.stream().skip(messages.size() < MESSAGES_KEPT ? 0 : 1);
        messages = Stream.concat(kept, Stream.of(new Message(number, world.tic + 1, chr.runner, shown, text)))
                .toList();
        world.probe.note(ListTopic.MESSAGE, chr.mobj(), number);
    }

    @Override
    public String reason() {
        long running =
                characters.values().stream().filter(chr -> chr.saved != null).count();
        long locked = characters.values().stream()
                .filter(chr -> !chr.lockedLoop.isEmpty())
                .count();
        String who = running == 1 ? "1 character runs an AI list" : running + " characters run AI lists";
        return running == 0 ? "" : who + (locked == 0 ? "" : " (" + locked + " soft-locked)");
    }

    @Override
    public void levelStarting(World world) {
        atlas.forgetDeadEnds();
        characters.clear();
        injured.clear();
        stageFlags = 0;
        messages = List.of();
        cutscene = Role.NONE;
        if (!mapName.equals(world.level.map.name)) {
            stage = ListStage.BARE;
        }
        mapName = world.level.map.name;
        startLevelLists();
    }

    private void startLevelLists() {
        for (AiList list : script.lists()) {
            if (ListKind.of(list.id()).startsWithLevel() && !characters.containsKey(-list.id())) {
                chrOf(-list.id()).start(list.id());
            }
        }
    }

    /** The character of a mobj, made from its map thing's role if it has just been spawned. */
    private @Nullable Chr cast(Mobj mobj) {
        Role role = stage.roles().get(mobj.thingNumber);
        if (role != null && !characters.containsKey(mobj.id)) {
            Chr chr = new Chr(mobj.id, role);
            chr.start(role.list());
            characters.put(mobj.id, chr);
        }
        return characters.get(mobj.id);
    }

    @Override
    public void beforeThinkers(World world) {
        for (Chr chr : List.copyOf(characters.headMap(0, false).descendingMap().values())) {
            if (cutscene == Role.NONE || ListKind.of(-chr.runner) != ListKind.BACKGROUND) {
                boolean yielded = run(new Turn(world, this, chr, null));
                Place place = chr.saved;
                boolean over =
                        chr.lockedLoop.isEmpty() && (!yielded || place == null || place.list() == Codes.IDLE_LIST);
                if (chr.runner == -cutscene && over) {
                    endCutscene();
                }
            }
        }
    }

    private void endCutscene() {
        if (cutscene != Role.NONE) {
            characters.remove(-cutscene);
        }
        cutscene = Role.NONE;
    }

    @Override
    public boolean think(World world, Mobj mobj) {
        Chr chr = cast(mobj);
        if (chr != null && chr.saved != null) {
            var turn = new Turn(world, this, chr, mobj);
            run(turn);
            turn.bodyOf(mobj).tick();
        }
        return false;
    }

    @Override
    public void afterTurn(World world, Mobj mobj) {
        Chr chr = characters.get(mobj.id);
        if (chr != null && chr.saved != null) {
            new Turn(world, this, chr, mobj).bodyOf(mobj).keepFacing();
        }
    }

    private boolean run(Turn turn) {
        Chr chr = turn.chr();
        if (chr.timerRunning) {
            chr.timerTics++;
        }
        boolean yielded = new Interpreter(turn).run();
        chr.hears = false;
        return yielded;
    }

    @Override
    public boolean act(World world, Mobj mobj, Action action) {
        Chr chr = characters.get(mobj.id);
        return chr != null
                && chr.saved != null
                && !mobj.isPlayer()
                && new Turn(world, this, chr, mobj).bodyOf(mobj).actInsteadOf(action);
    }

    @Override
    public void noiseMade(World world, Mobj maker) {
        for (Mobj body : world.level.thinkers.mobjs()) {
            Chr chr = characters.get(body.id);
            if (chr != null
                    && chr.saved != null
                    && world.hearing.latestReached(body.sector)
                    && Mobj.idOf(new Turn(world, this, chr, body).find(Codes.TARGET)) == maker.id) {
                chr.hears = body.health > 0;
                chr.heardAt = chr.hears ? world.level.time : chr.heardAt;
            }
        }
    }

    @Override
    public boolean allowsDamage(World world, Mobj victim, @Nullable Mobj inflictor, @Nullable Mobj source, int damage) {
        injured.set(victim.id);
        Chr chr = characters.get(victim.id);
        if (chr != null) {
            chr.shotPending = true;
            chr.motor.woken = true;
        }
        return true;
    }
}
