package baize.app;

import com.jme3.system.JmeContext;
import com.jme3.system.lwjgl.LwjglWindow;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL11;

/** What the game needs of its window that jME offers only by restarting the context, or not at all. */
final class NativeWindow {
    private static final Pattern SOFTWARE_RENDERER = Pattern.compile(
            "llvmpipe|softpipe|swiftshader|software|basic render|gdi generic", Pattern.CASE_INSENSITIVE);

    private final long handle;

    NativeWindow(JmeContext context) {
        handle = ((LwjglWindow) context).getWindowHandle();
    }

    boolean rendersInSoftware() {
        return SOFTWARE_RENDERER
                .matcher(String.valueOf(GL11.glGetString(GL11.GL_RENDERER)))
                .find();
    }

    boolean isFullscreen() {
        return GLFW.glfwGetWindowMonitor(handle) != 0;
    }

    /** Fills the screen, or becomes a centred window of the given size. */
    void arrange(boolean fullscreen, WindowSize size) {
        long monitor = GLFW.glfwGetPrimaryMonitor();
        GLFWVidMode mode = GLFW.glfwGetVideoMode(monitor);
        if (mode == null) {
            return;
        }
        if (fullscreen) {
            GLFW.glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        } else {
            int left = Math.max(0, (mode.width() - size.width()) / 2);
            int top = Math.max(0, (mode.height() - size.height()) / 2);
            GLFW.glfwSetWindowMonitor(handle, 0, left, top, size.width(), size.height(), GLFW.GLFW_DONT_CARE);
        }
    }

    /** GLFW repeats a request to close on every frame until it is answered. */
    void stayOpen() {
        GLFW.glfwSetWindowShouldClose(handle, false);
    }

    String clipboard() {
        return Objects.requireNonNullElse(GLFW.glfwGetClipboardString(handle), "");
    }

    void onDrop(Consumer<String> receiver) {
        GLFW.glfwSetDropCallback(handle, (window, count, names) -> {
            for (int i = 0; i < count; i++) {
                receiver.accept(GLFWDropCallback.getName(names, i));
            }
        });
    }
}
