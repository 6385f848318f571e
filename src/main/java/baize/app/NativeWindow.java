package baize.app;

import baize.shell.InputDevices;
import baize.shell.Keyboard;
import com.jme3.math.Vector2f;
import com.jme3.system.lwjgl.LwjglDisplay;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** jME's window, and what the game needs of it that jME offers only by restarting the context, or not at all. */
final class NativeWindow extends LwjglDisplay implements InputDevices {
    private static final Pattern SOFTWARE_RENDERER = Pattern.compile(
            "llvmpipe|softpipe|swiftshader|software|basic render|gdi generic", Pattern.CASE_INSENSITIVE);

    private final Function<Desktop, WindowSize> firstSize;
    /** Left, top, right and bottom, as last seen in a window: in fullscreen there is none to measure. */
    private final int[][] frame = new int[4][1];

    NativeWindow(Function<Desktop, WindowSize> firstSize) {
        this.firstSize = firstSize;
        if (needsAsyncGlfw(
                Platform.get(), System.getenv(), ProcessHandle.current().pid())) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
    }

    /**
     * macOS takes window calls only on a process's first thread. Java runs on that one only with -XstartOnFirstThread,
     * and then says so in the environment. Otherwise a build of GLFW must pass the calls over, and that build would wait
     * for ever if Java were on the first thread after all.
     */
    static boolean needsAsyncGlfw(Platform system, Map<String, String> environment, long pid) {
        return system == Platform.MACOSX && !"1".equals(environment.get("JAVA_STARTED_ON_FIRST_THREAD_" + pid));
    }

    /** The window exists but is still hidden: the first moment at which its frame can be measured. */
    @Override
    protected void showWindow() {
        GLFW.glfwSetWindowSizeLimits(
                getWindowHandle(), WindowSize.SMALLEST, WindowSize.SMALLEST, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
        becomeWindow(firstSize.apply(desktop()));
        super.showWindow();
    }

    @Override
    public Keyboard keyboard() {
        return Keyboard.read(getKeyInput()::getKeyName, Platform.get() == Platform.MACOSX);
    }

    @Override
    public void setClipboard(String text) {
        GLFW.glfwSetClipboardString(getWindowHandle(), text);
    }

    @Override
    public String clipboard() {
        return Objects.requireNonNullElse(GLFW.glfwGetClipboardString(getWindowHandle()), "");
    }

    @Override
    public float pixelsPerWindowUnit() {
        float ratio = getWindowContentScale(null).x;
        // A minimised window has no size.
        return ratio > 0 && Float.isFinite(ratio) ? ratio : 1;
    }

    @Override
    public Supplier<Vector2f> pointerProbe() {
        long window = getWindowHandle();
        float scale = pixelsPerWindowUnit();
        int height = size().height();
        return () -> {
            double[] x = {0};
            double[] y = {0};
            GLFW.glfwGetCursorPos(window, x, y);
            return new Vector2f((float) x[0], height - (float) y[0]).multLocal(scale);
        };
    }

    @Override
    public void reportPointer() {
        long window = getWindowHandle();
        double[] x = {0};
        double[] y = {0};
        GLFW.glfwGetCursorPos(window, x, y);
        // jME puts each click at the last place that its callback heard of, and GLFW shows a callback only on replacing
        // it.
        GLFWCursorPosCallback engine = Objects.requireNonNull(GLFW.glfwSetCursorPosCallback(window, null));
        GLFW.glfwSetCursorPosCallback(window, engine);
        engine.invoke(window, x[0], y[0]);
    }

    /** GLFW promises this call on the main thread only. On these two it is one query that the system allows from any. */
    @Override
    public boolean probesFromAnyThread() {
        int platform = GLFW.glfwGetPlatform();
        return platform == GLFW.GLFW_PLATFORM_X11 || platform == GLFW.GLFW_PLATFORM_WIN32;
    }

    /** Pixels to one of a standard screen's: 2 on a Retina screen, and where Windows is set to 200%. */
    float pixelDensity() {
        float[] density = {1};
        GLFW.glfwGetWindowContentScale(getWindowHandle(), density, null);
        return density[0] > 0 ? density[0] : 1;
    }

    Desktop desktop() {
        if (!isFullscreen()) {
            GLFW.glfwGetWindowFrameSize(getWindowHandle(), frame[0], frame[1], frame[2], frame[3]);
        }
        int[] left = {0};
        int[] top = {0};
        int[] width = {0};
        int[] height = {0};
        long monitor = GLFW.glfwGetPrimaryMonitor();
        if (monitor != 0) {
            GLFW.glfwGetMonitorWorkarea(monitor, left, top, width, height);
        }
        return new Desktop(
                left[0] + frame[0][0],
                top[0] + frame[1][0],
                width[0] - frame[0][0] - frame[2][0],
                height[0] - frame[1][0] - frame[3][0],
                pixelDensity() / pixelsPerWindowUnit());
    }

    /** In window units; 0 x 0 while minimised on Windows. */
    WindowSize size() {
        int[] width = {0};
        int[] height = {0};
        GLFW.glfwGetWindowSize(getWindowHandle(), width, height);
        return new WindowSize(width[0], height[0]);
    }

    boolean rendersInSoftware() {
        return SOFTWARE_RENDERER
                .matcher(String.valueOf(GL11.glGetString(GL11.GL_RENDERER)))
                .find();
    }

    boolean isFullscreen() {
        return GLFW.glfwGetWindowMonitor(getWindowHandle()) != 0;
    }

    void fillScreen() {
        long monitor = GLFW.glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
        if (mode != null) {
            GLFW.glfwSetWindowMonitor(
                    getWindowHandle(), monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    void becomeWindow(WindowSize size) {
        Desktop desktop = desktop();
        GLFW.glfwSetWindowMonitor(
                getWindowHandle(),
                0,
                desktop.leftOf(size),
                desktop.topOf(size),
                size.width(),
                size.height(),
                GLFW.GLFW_DONT_CARE);
    }

    /** GLFW repeats a request to close on every frame until it is answered. */
    void stayOpen() {
        GLFW.glfwSetWindowShouldClose(getWindowHandle(), false);
    }

    void onDrop(Consumer<String> receiver) {
        GLFW.glfwSetDropCallback(getWindowHandle(), (window, count, names) -> {
            for (int i = 0; i < count; i++) {
                receiver.accept(GLFWDropCallback.getName(names, i));
            }
        });
    }
}
