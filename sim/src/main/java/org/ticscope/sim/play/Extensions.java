package org.ticscope.sim.play;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.probe.Probe;
import org.ticscope.sim.probe.Topic;

/** The world's slot for extensions: empty in exact play. Hooks are asked in the order of installing. */
public final class Extensions {
    private Extension[] installed = new Extension[0];

    /** The index of the extensions' own random stream, so that their draws never shift Doom's. */
    public int randomIndex;

    void copyFrom(Extensions original) {
        randomIndex = original.randomIndex;
        installed = new Extension[original.installed.length];
        for (int i = 0; i < installed.length; i++) {
            installed[i] = original.installed[i].copy();
        }
    }

    public boolean any() {
        return installed.length > 0;
    }

    public List<Extension> all() {
        return List.of(installed);
    }

    public <T extends Extension> @Nullable T find(Class<T> kind) {
        for (Extension extension : installed) {
            if (kind.isInstance(extension)) {
                return kind.cast(extension);
            }
        }
        return null;
    }

    /** The installed extension of this class, installing a new one if there is none. */
    public <T extends Extension> T obtain(Class<T> kind, Supplier<T> maker) {
        T extension = find(kind);
        if (extension == null) {
            extension = maker.get();
            installed = Arrays.copyOf(installed, installed.length + 1);
            installed[installed.length - 1] = extension;
        }
        return extension;
    }

    /** Draws 0 to 255 from the extensions' stream. */
    public int random(Probe probe, Topic purpose) {
        randomIndex = (randomIndex + 1) % RandomTable.SIZE;
        int value = RandomTable.at(randomIndex);
        probe.draw(purpose, randomIndex, value);
        return value;
    }

    public boolean fixes(Extension.Bug bug) {
        for (Extension extension : installed) {
            if (extension.fixes(bug)) {
                return true;
            }
        }
        return false;
    }

    public void levelStarting(World world) {
        for (Extension extension : installed) {
            extension.levelStarting(world);
        }
    }

    public void beforeThinkers(World world) {
        for (Extension extension : installed) {
            extension.beforeThinkers(world);
        }
    }

    boolean think(World world, Mobj mobj) {
        for (Extension extension : installed) {
            if (extension.think(world, mobj)) {
                return true;
            }
        }
        return false;
    }

    public void afterTurn(World world, Mobj mobj) {
        for (Extension extension : installed) {
            extension.afterTurn(world, mobj);
        }
    }

    public boolean act(World world, Mobj mobj, Action action) {
        for (Extension extension : installed) {
            if (extension.act(world, mobj, action)) {
                return true;
            }
        }
        return false;
    }

    public boolean chaseStep(World world, Mobj mobj) {
        for (Extension extension : installed) {
            if (extension.chaseStep(world, mobj)) {
                return true;
            }
        }
        return false;
    }

    public Extension.Ruling collide(World world, Mobj mover, Mobj other) {
        for (Extension extension : installed) {
            Extension.Ruling ruling = extension.collide(world, mover, other);
            if (ruling != Extension.Ruling.AS_DOOM) {
                return ruling;
            }
        }
        return Extension.Ruling.AS_DOOM;
    }

    public boolean fall(World world, Mobj mobj) {
        for (Extension extension : installed) {
            if (extension.fall(world, mobj)) {
                return true;
            }
        }
        return false;
    }

    public boolean allowsMove(World world, Mobj mobj, int x, int y) {
        for (Extension extension : installed) {
            if (!extension.allowsMove(world, mobj, x, y)) {
                return false;
            }
        }
        return true;
    }

    public boolean blocked(World world, Mobj mobj) {
        for (Extension extension : installed) {
            if (extension.blocked(world, mobj)) {
                return true;
            }
        }
        return false;
    }

    public boolean slowDown(World world, Mobj mobj) {
        for (Extension extension : installed) {
            if (extension.slowDown(world, mobj)) {
                return true;
            }
        }
        return false;
    }

    public boolean moveUpOrDown(World world, Mobj mobj) {
        for (Extension extension : installed) {
            if (extension.moveUpOrDown(world, mobj)) {
                return true;
            }
        }
        return false;
    }

    public boolean land(World world, Mobj mobj) {
        for (Extension extension : installed) {
            if (extension.land(world, mobj)) {
                return true;
            }
        }
        return false;
    }

    public boolean grants(World world, Mobj mobj, Extension.Trait trait) {
        for (Extension extension : installed) {
            if (extension.grants(world, mobj, trait)) {
                return true;
            }
        }
        return false;
    }

    public boolean allowsDamage(World world, Mobj victim, @Nullable Mobj inflictor, @Nullable Mobj source, int damage) {
        for (Extension extension : installed) {
            if (!extension.allowsDamage(world, victim, inflictor, source, damage)) {
                return false;
            }
        }
        return true;
    }

    public void noiseMade(World world, Mobj maker) {
        for (Extension extension : installed) {
            extension.noiseMade(world, maker);
        }
    }

    void spawned(World world, Mobj mobj) {
        for (Extension extension : installed) {
            extension.spawned(world, mobj);
        }
    }

    public boolean allowsTeleport(World world, Mobj mobj) {
        for (Extension extension : installed) {
            if (!extension.allowsTeleport(world, mobj)) {
                return false;
            }
        }
        return true;
    }
}
