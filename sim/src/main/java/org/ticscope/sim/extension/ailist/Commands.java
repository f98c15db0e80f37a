package org.ticscope.sim.extension.ailist;

import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.ListCommand;
import org.ticscope.sim.extension.ailist.code.Units;
import org.ticscope.sim.extension.body.Pace;

/** What each command other than the control flow does. */
final class Commands {
    private Commands() {}

    /** Carries out a command. False if its condition does not hold, or its order could not start. */
    static boolean execute(Turn turn, ListCommand command, Instruction it) {
        var senses = new ListSenses(turn);
        var memory = new MemoryCommands(turn);
        Chr chr = turn.chr();
        return switch (command) {
            case RESTART_TIMER -> memory.zeroTimer() && memory.runTimer(true);
            case RESET_TIMER -> memory.zeroTimer();
            case PAUSE_TIMER, RESUME_TIMER -> memory.runTimer(command == ListCommand.RESUME_TIMER);
            case IF_TIMER_LT, IF_TIMER_GT ->
                turn.compare(
                        ListTopic.TIMER,
                        Units.sixtieths(chr.timerTics),
                        it.operand(0),
                        command == ListCommand.IF_TIMER_LT);
            case CALL_RNG -> memory.drawByte();
            case IF_RAND_LT, IF_RAND_GT ->
                turn.compare(ListTopic.RANDOM, chr.randomByte, it.operand(0), command == ListCommand.IF_RAND_LT);

            case IF_LOS_TO_TARGET -> senses.hasLineOfSight();
            case IF_CAN_SEE_TARGET -> senses.noticesTarget();
            case IF_HEARS_TARGET -> senses.hearsTarget();
            case IF_SAW_TARGET_RECENTLY, IF_HEARD_TARGET_RECENTLY ->
                senses.remembers(command == ListCommand.IF_SAW_TARGET_RECENTLY);
            case IF_TARGET_IN_FOV, IF_TARGET_OUT_OF_FOV ->
                senses.bearing(Units.angle(it.operand(0)), command == ListCommand.IF_TARGET_IN_FOV);
            case SET_VIEW_DISTANCE -> memory.setViewDistance(it.operand(0));
            case IF_DISTANCE_TO_TARGET_LT, IF_DISTANCE_TO_TARGET_GT ->
                senses.targetDistance(it.operand(0), command == ListCommand.IF_DISTANCE_TO_TARGET_LT);
            case IF_CHR_DISTANCE_TO_PAD_LT, IF_CHR_DISTANCE_TO_PAD_GT ->
                senses.padDistance(it, command == ListCommand.IF_CHR_DISTANCE_TO_PAD_LT);
            case IF_CHR_HEALTH_LT, IF_CHR_HEALTH_GT ->
                senses.health(it.operand(0), it.operand(1), command == ListCommand.IF_CHR_HEALTH_LT);
            case IF_JUST_INJURED -> senses.justInjured(it.operand(0));
            case IF_CHR_DEAD, IF_CHR_DEATH_ANIMATION_FINISHED ->
                senses.isDead(it.operand(0), command != ListCommand.IF_CHR_DEAD);

            case SET_SELF_FLAG_BANKX, UNSET_SELF_FLAG_BANKX ->
                memory.setFlags(chr, it.operand(0), it.operand(1), command == ListCommand.SET_SELF_FLAG_BANKX);
            case SET_CHR_FLAG_BANKX, UNSET_CHR_FLAG_BANKX ->
                memory.setFlags(
                        turn.character(it.operand(0)),
                        it.operand(1),
                        it.operand(2),
                        command == ListCommand.SET_CHR_FLAG_BANKX);
            case IF_SELF_FLAG_BANKX_EQ -> memory.flagsAre(chr.bank(it.operand(2)), it.operand(0), it.operand(1));
            case SET_STAGE_FLAG, UNSET_STAGE_FLAG ->
                memory.setStageFlags(it.operand(0), command == ListCommand.SET_STAGE_FLAG);
            case IF_STAGE_FLAG_EQ -> memory.flagsAre(turn.lists().stageFlags, it.operand(0), it.operand(1));
            case SET_TARGET_CHR -> memory.setTarget(it.operand(0), it.operand(1) != 0);
            case ASSIGN_PATH -> memory.assignPath(it.operand(0));

            case SET_ALERTNESS -> memory.addAlertness(chr, it.operand(0) - chr.alertness);
            case INCREASE_SELF_ALERTNESS -> memory.addAlertness(chr, it.operand(0));
            case SUBTRACT_ALERTNESS -> memory.addAlertness(chr, -it.operand(0));
            case INCREASE_CHR_ALERTNESS -> memory.addAlertness(turn.character(it.operand(1)), it.operand(0));
            case IF_ALERTNESS ->
                it.operand(1) <= 1
                        && turn.compare(ListTopic.ALERTNESS, chr.alertness, it.operand(0), it.operand(1) == 0);
            case INCREASE_SQUADRON_ALERTNESS -> memory.alertSquad(it.operand(0));

            case OPEN_DOOR, CLOSE_DOOR ->
                TaggedDoors.operate(turn.world(), it.operand(0), command == ListCommand.OPEN_DOOR);
            case IF_DOOR_STATE -> TaggedDoors.isInState(turn.world(), it.operand(0), it.operand(1));
            case SHOW_HUDMSG -> memory.show(it.operand(1));
            case DPRINT -> memory.log(it.text());
            default -> order(new ListOrders(turn), command, it);
        };
    }

    private static boolean order(ListOrders orders, ListCommand command, Instruction it) {
        return switch (command) {
            case TRY_WALK_TO_TARGET -> orders.goToChr(Codes.TARGET, Pace.WALK);
            case TRY_JOG_TO_TARGET -> orders.goToChr(Codes.TARGET, Pace.JOG);
            case TRY_RUN_TO_TARGET -> orders.goToChr(Codes.TARGET, Pace.RUN);
            case TRY_WALK_TO_CHR -> orders.goToChr(it.operand(0), Pace.WALK);
            case TRY_JOG_TO_CHR -> orders.goToChr(it.operand(0), Pace.JOG);
            case TRY_RUN_TO_CHR -> orders.goToChr(it.operand(0), Pace.RUN);
            case WALK_TO_PAD -> orders.goToPad(it.operand(0), Pace.WALK);
            case JOG_TO_PAD -> orders.goToPad(it.operand(0), Pace.JOG);
            case RUN_TO_PAD -> orders.goToPad(it.operand(0), Pace.RUN);
            case TRY_RUN_FROM_TARGET -> orders.runFromTarget();
            case TRY_SIDESTEP -> orders.sidestep();
            case START_PATROL -> orders.startPatrol();
            case IF_PATROLLING -> orders.isPatrolling();
            case STOP_CHR -> orders.stop();
            case IF_CHR_STOPPED -> orders.isStopped();
            case TRY_ATTACK_STAND -> orders.shoot(it.operand(0), it.operand(1));
            case TRY_FACE_ENTITY -> orders.shoot(it.operand(0) | Codes.AIM_ONLY, it.operand(1));
            case TRY_PUNCH_OR_KICK -> orders.punch(it.operand(0) != 0);
            default -> throw new IllegalArgumentException(command + " belongs to the machine");
        };
    }
}
