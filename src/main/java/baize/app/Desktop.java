package baize.app;

/**
 * The room for a window's picture on the main screen: the work area, which leaves out any task bar or dock, less the
 * window's own frame. Lengths are in the system's window units: points on macOS and Wayland, pixels elsewhere.
 *
 * @param scaling window units to one of a standard screen's pixels: 1.5 where Windows is set to 150%
 */
record Desktop(int left, int top, int width, int height, float scaling) {
    /** A size designed for a standard screen, as large as it looks there, if that fits. */
    WindowSize scaled(WindowSize size) {
        return fitted(new WindowSize(Math.round(size.width() * scaling), Math.round(size.height() * scaling)));
    }

    WindowSize fitted(WindowSize size) {
        return new WindowSize(fitted(size.width(), width), fitted(size.height(), height));
    }

    /** Centres a window, or keeps its title bar within reach if it is too large. */
    int leftOf(WindowSize size) {
        return left + Math.max(0, (width - size.width()) / 2);
    }

    int topOf(WindowSize size) {
        return top + Math.max(0, (height - size.height()) / 2);
    }

    private static int fitted(int length, int room) {
        return Math.max(WindowSize.SMALLEST, Math.min(length, room));
    }
}
