package org.ticscope.sim.debug.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.TicCommand;

class DriverTest {
    private final Driver driver = new Driver();

    @Test
    void aTapBetweenTwoTicsCountsOnce() {
        driver.press(Driver.Control.FIRE);
        driver.release(Driver.Control.FIRE);
        assertThat(driver.next(null).presses(TicCommand.ATTACK)).isTrue();
        assertThat(driver.next(null)).isEqualTo(TicCommand.IDLE);
    }

    @Test
    void heldKeysRunAndStrafe() {
        List.of(Driver.Control.FORWARD, Driver.Control.STRAFE_LEFT, Driver.Control.RUN)
                .forEach(driver::press);
        driver.chooseWeapon(3);
        assertThat(driver.next(null).weaponKey()).isEqualTo(2);
        assertThat(driver.next(null)).isEqualTo(new TicCommand(50, -40, 0, 0));
    }

    @Test
    void aimingTurnsToThePointerInStepsThatADemoCanHold() {
        World world = Scenario.sketch("@....").start();
        Mobj body = world.players[0].body();
        driver.aimAt(Fixed.toDouble(body.x) - 100, Fixed.toDouble(body.y) - 58);
        TicCommand command = driver.next(body);
        world.tick(command);
        assertThat(command.turn() % 256).isZero();
        assertThat(Angle.toDegrees(body.angle)).isBetween(209.0, 211.0);
        assertThat(driver.next(body).turn()).isZero();
    }
}
