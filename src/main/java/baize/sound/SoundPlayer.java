package baize.sound;

import com.jme3.app.Application;
import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.audio.Listener;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays clips as heard from the application's camera, and does nothing where there is no sound device. Loudness runs
 * from 0 to 1, and pitch from 0.5 to 2. For the render thread only.
 */
public final class SoundPlayer implements AutoCloseable {
    /** Well under the renderer's 64 channels. One more sound ends the oldest, which has mostly died away. */
    static final int MAX_VOICES = 32;

    /** In metres. Nearer sounds get no louder, and farther ones fall off with distance. */
    private static final float FULL_LEVEL_DISTANCE = 2;

    /** In radians from straight ahead: where a pan of 1 is heard. */
    private static final float WIDEST_PAN = 0.8f;

    private final Application app;
    private final @Nullable AudioRenderer renderer;
    private final DoubleSupplier masterVolume;
    private final Map<Clip, AudioBuffer> buffers = new HashMap<>();
    private final Map<Clip, AudioNode> loops = new HashMap<>();
    private final Deque<AudioNode> voices = new ArrayDeque<>();

    /** {@code masterVolume}, from 0 to 1, is read for every sound. */
    public SoundPlayer(Application app, DoubleSupplier masterVolume) {
        this.app = app;
        this.masterVolume = masterVolume;
        renderer = app.getAudioRenderer();
    }

    /** Plays {@code clip} once at a place in the world. */
    public void play(Clip clip, Vector3f place, double loudness, double pitch) {
        float gain = gain(loudness);
        if (renderer == null || gain == 0) {
            return;
        }
        voices.removeIf(voice -> voice.getStatus() == AudioSource.Status.Stopped);
        if (voices.size() == MAX_VOICES) {
            renderer.stopSource(voices.removeFirst());
        }
        AudioNode voice = newVoice(clip);
        tune(voice, place, gain, pitch);
        renderer.playSource(voice);
        voices.addLast(voice);
    }

    /** Plays {@code clip} once in front of the listener, from -1 at the left to 1 at the right. For flat scenes. */
    public void playPanned(Clip clip, double pan, double loudness, double pitch) {
        Camera camera = app.getCamera();
        float angle = WIDEST_PAN * FastMath.clamp((float) pan, -1, 1);
        Vector3f ahead = camera.getDirection().multLocal(FastMath.cos(angle));
        Vector3f left = camera.getLeft().multLocal(FastMath.sin(angle));
        play(clip, camera.getLocation().add(ahead).subtractLocal(left), loudness, pitch);
    }

    /** Starts {@code clip} as a loop, or changes the loop that is playing. A loudness of 0 ends it. */
    public void loop(Clip clip, Vector3f place, double loudness, double pitch) {
        float gain = gain(loudness);
        if (renderer == null) {
            return;
        }
        if (gain == 0) {
            AudioNode ended = loops.remove(clip);
            if (ended != null) {
                renderer.stopSource(ended);
            }
            return;
        }
        AudioNode voice = loops.computeIfAbsent(clip, this::newLoop);
        tune(voice, place, gain, pitch);
        renderer.playSource(voice);
    }

    /** Ends every sound and releases the sound device's buffers. The player can be used again. */
    @Override
    public void close() {
        if (renderer != null) {
            voices.forEach(renderer::stopSource);
            loops.values().forEach(renderer::stopSource);
        }
        voices.clear();
        loops.clear();
        buffers.values().forEach(AudioBuffer::dispose);
        buffers.clear();
    }

    /** The master volume is squared, so that a slider feels even along its length. */
    private float gain(double loudness) {
        double master = masterVolume.getAsDouble();
        return loudness > 0 ? (float) Math.min(1, loudness * master * master) : 0;
    }

    private void tune(AudioNode voice, Vector3f place, float gain, double pitch) {
        Listener listener = app.getListener();
        listener.setLocation(app.getCamera().getLocation());
        listener.setRotation(app.getCamera().getRotation());
        voice.setVolume(gain);
        voice.setPitch(FastMath.clamp((float) pitch, 0.5f, 2));
        voice.setLocalTranslation(place);
        voice.updateGeometricState();
    }

    private AudioNode newLoop(Clip clip) {
        AudioNode voice = newVoice(clip);
        voice.setLooping(true);
        return voice;
    }

    private AudioNode newVoice(Clip clip) {
        AudioNode voice = new AudioNode(buffers.computeIfAbsent(clip, SoundPlayer::toBuffer), new AudioKey());
        voice.setRefDistance(FULL_LEVEL_DISTANCE);
        return voice;
    }

    private static AudioBuffer toBuffer(Clip clip) {
        ShortBuffer samples = clip.pcm();
        ByteBuffer bytes = BufferUtils.createByteBuffer(samples.remaining() * Short.BYTES);
        bytes.asShortBuffer().put(samples);
        AudioBuffer buffer = new AudioBuffer();
        buffer.setupFormat(1, Short.SIZE, Clip.RATE);
        buffer.updateData(bytes);
        return buffer;
    }
}
