package baize.sound;

import baize.threads.Daemons;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.lwjgl.LwjglAL;
import com.jme3.audio.lwjgl.LwjglALC;
import com.jme3.audio.lwjgl.LwjglEFX;
import com.jme3.audio.openal.ALAudioRenderer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Optional;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.SOFTReopenDevice;

/**
 * The system's default sound device. When it is unplugged, play goes on in silence until there is one again. jME is
 * never told: it would restart its renderer, which crashes if there is no other device.
 */
public final class SoundDevice extends LwjglALC {
    private static final long CHECK_MILLISECONDS = 500;
    /** Each failed attempt may print the sound system's complaints. */
    private static final long LONGEST_WAIT_MILLISECONDS = 16_000;

    private final Thread watcher = Daemons.named("sound device").newThread(SoundDevice::reopenWhenLost);

    private SoundDevice() {}

    /** A running renderer, or none on a machine that has no sound device. */
    public static Optional<AudioRenderer> openRenderer() {
        try {
            long device = ALC10.alcOpenDevice((ByteBuffer) null);
            if (device == 0 || !ALC10.alcCloseDevice(device)) {
                return Optional.empty();
            }
        } catch (LinkageError | IllegalStateException noOpenAl) {
            return Optional.empty();
        }
        AudioRenderer renderer = new ALAudioRenderer(new LwjglAL(), new SoundDevice(), new LwjglEFX());
        renderer.initialize();
        return Optional.of(renderer);
    }

    @Override
    public void createALC() {
        super.createALC();
        if (alcIsExtensionPresent("ALC_SOFT_reopen_device")) {
            watcher.start();
        }
    }

    @Override
    public void destroyALC() {
        watcher.interrupt();
        try {
            watcher.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        super.destroyALC();
    }

    /** jME asks for this to learn whether the device is still there. */
    @Override
    public void alcGetInteger(int parameter, IntBuffer answer, int size) {
        if (parameter == EXTDisconnect.ALC_CONNECTED) {
            answer.put(0, ALC10.ALC_TRUE);
        } else {
            super.alcGetInteger(parameter, answer, size);
        }
    }

    /** Reopening keeps every buffer and source, so nothing else needs to know. */
    private static void reopenWhenLost() {
        long device = ALC10.alcGetContextsDevice(ALC10.alcGetCurrentContext());
        long wait = CHECK_MILLISECONDS;
        try {
            while (true) {
                Thread.sleep(wait);
                boolean present = ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != ALC10.ALC_FALSE
                        || SOFTReopenDevice.alcReopenDeviceSOFT(device, (ByteBuffer) null, (IntBuffer) null);
                wait = present ? CHECK_MILLISECONDS : Math.min(2 * wait, LONGEST_WAIT_MILLISECONDS);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }
}
