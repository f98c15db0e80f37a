package org.ticscope.sim.wad;

/**
 * How a game starts: what a demo's header holds.
 *
 * @param skill 0 (the easiest) to 4 (Nightmare); the command line counts from 1
 * @param deathmatch 0 for none, 1, or 2 for the kind in which items respawn
 * @param players one bit for each of the four players who is in the game
 * @param viewedPlayer the player, from 0, whose screen was recorded
 * @param soloNet network rules although one plays alone
 * @param coopSpawns dsda-doom's switch that places the things of network games in single play
 */
public record GameOptions(
        int skill,
        int episode,
        int map,
        int deathmatch,
        boolean respawn,
        boolean fast,
        boolean noMonsters,
        int players,
        int viewedPlayer,
        boolean soloNet,
        boolean coopSpawns) {
    public static final int MAX_PLAYERS = 4;
    public static final int BABY = 0;
    public static final int EASY = 1;
    public static final int ULTRA_VIOLENCE = 3;
    public static final int NIGHTMARE = 4;

    public static GameOptions singlePlayer(int skill, int episode, int map) {
        return new GameOptions(skill, episode, map, 0, false, false, false, 1, 0, false, false);
    }

    public boolean inGame(int player) {
        return (players >> player & 1) != 0;
    }

    /** Doom takes a demo for a network game when it has a second player. */
    public boolean netGame() {
        return soloNet || inGame(1);
    }

    public boolean placesMultiplayerThings() {
        return netGame() || coopSpawns;
    }

    public boolean fastMonsters() {
        return fast || skill == NIGHTMARE;
    }

    public boolean monstersRespawn() {
        return respawn || skill == NIGHTMARE;
    }
}
