package baize.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.jme3.app.LegacyApplication;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.audio.Listener;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SoundPlayerTest {
    private static final Vector3f PLACE = new Vector3f(1, 2, 3);

    private final List<AudioSource> playing = new ArrayList<>();
    private final Host host = new Host(recorder());
    private double volume = 1;
    private final SoundPlayer player = new SoundPlayer(host, () -> volume);
    private final TableSounds sounds = new TableSounds(player);

    @Test
    void anImpactIsPlacedAndLouderWithSpeed() {
        host.getCamera().setLocation(new Vector3f(0, 5, 0));
        sounds.ball(PLACE, 0.3);
        sounds.ball(PLACE, 3);
        assertThat(playing.get(0).getPosition()).isEqualTo(PLACE);
        assertThat(playing.get(1).getVolume()).isGreaterThan(3 * playing.get(0).getVolume());
        assertThat(host.getListener().getLocation()).isEqualTo(new Vector3f(0, 5, 0));
    }

    @Test
    void theMasterVolumeScalesAndMutes() {
        sounds.cushion(PLACE, 2);
        volume = 0.5;
        sounds.cushion(PLACE, 2);
        volume = 0;
        sounds.cushion(PLACE, 2);
        assertThat(playing).hasSize(2);
        assertThat(playing.get(1).getVolume()).isEqualTo(playing.get(0).getVolume() / 4);
    }

    @Test
    void aPanToTheRightIsHeardOnTheRight() {
        player.playPanned(TableClips.tip(), 1, 1, 1);
        assertThat(playing.get(0).getPosition().dot(host.getCamera().getLeft())).isLessThan(-0.5f);
    }

    @Test
    void rollingIsOneLoopThatEndsWhenTheBallsStop() {
        sounds.rolling(PLACE, 2);
        sounds.rolling(PLACE, 1);
        assertThat(playing).singleElement().matches(AudioSource::isLooping);
        sounds.rolling(PLACE, 0);
        assertThat(playing).isEmpty();
    }

    @Test
    void aBreakCannotUseUpTheChannelsAndClosingEndsEverything() {
        sounds.rolling(PLACE, 2);
        for (int i = 0; i < 100; i++) {
            sounds.ball(PLACE, 2);
        }
        assertThat(playing).hasSize(SoundPlayer.MAX_VOICES + 1);
        player.close();
        assertThat(playing).isEmpty();
    }

    @Test
    void withoutASoundDeviceEveryCallIsHarmless() {
        assertThatCode(() -> {
                    try (SoundPlayer silent = new SoundPlayer(new Host(null), () -> 1)) {
                        new TableSounds(silent).pocket(PLACE, 1);
                        new TableSounds(silent).rolling(PLACE, 1);
                    }
                })
                .doesNotThrowAnyException();
    }

    private AudioRenderer recorder() {
        return (AudioRenderer) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {AudioRenderer.class}, (proxy, method, arguments) -> {
                    AudioSource source = (AudioSource) arguments[0];
                    boolean starts = method.getName().equals("playSource");
                    playing.remove(source);
                    source.setStatus(starts ? AudioSource.Status.Playing : AudioSource.Status.Stopped);
                    if (starts) {
                        playing.add(source);
                    }
                    return null;
                });
    }

    private static final class Host extends LegacyApplication {
        Host(AudioRenderer renderer) {
            audioRenderer = renderer;
            listener = renderer == null ? null : new Listener();
            cam = new Camera(640, 480);
        }
    }
}
