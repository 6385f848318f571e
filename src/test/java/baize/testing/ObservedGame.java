package baize.testing;

import baize.cli.Main;
import com.jme3.app.SimpleApplication;
import com.simsilica.lemur.GuiGlobals;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.concurrent.ExecutionException;

/** The real game, in a process of its own, with a thread that answers {@link Question}s over standard input and output. */
final class ObservedGame {
    static final String ANSWER = "answer:";

    private ObservedGame() {}

    public static void main(String[] args) {
        Thread answering = new Thread(ObservedGame::answerAll, "questions");
        answering.setDaemon(true);
        answering.start();
        Main.main(args);
    }

    static String encode(Object value) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    static Object decode(String text) throws IOException, ClassNotFoundException {
        return new ObjectInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(text)))
                .readObject();
    }

    private static void answerAll() {
        var pipe = new FileInputStream(FileDescriptor.in) {
            /** Wine cannot tell this of a pipe that comes from outside it. */
            @Override
            public int available() {
                return 0;
            }
        };
        var in = new BufferedReader(new InputStreamReader(pipe, StandardCharsets.US_ASCII));
        in.lines().forEach(line -> System.out.println(ANSWER + answer(line)));
        // The test is gone, so nobody else will end this process.
        Runtime.getRuntime().halt(3);
    }

    private static String answer(String line) {
        try {
            Question<?> question = (Question<?>) decode(line);
            SimpleApplication app = awaitApp();
            return encode(app.enqueue(() -> question.ask(app)).get());
        } catch (IOException | ClassNotFoundException | InterruptedException | ExecutionException e) {
            try {
                return encode(new AssertionError("the question failed", e));
            } catch (IOException unsendable) {
                throw new UncheckedIOException(unsendable);
            }
        }
    }

    private static SimpleApplication awaitApp() throws InterruptedException {
        while (GuiGlobals.getInstance() == null
                || !GuiGlobals.getInstance().getFocusManagerState().isInitialized()) {
            Thread.sleep(50);
        }
        return (SimpleApplication)
                GuiGlobals.getInstance().getFocusManagerState().getApplication();
    }
}
