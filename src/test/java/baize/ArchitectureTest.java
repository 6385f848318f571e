package baize;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The directions in which packages may import one another. */
class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("baize");
    private static final String[] VIEWS = {
        "..view..",
        "baize.hall.editor..",
        "baize.ui..",
        "baize.shell..",
        "baize.effects..",
        "baize.sound..",
        "baize.app..",
        "baize.cli.."
    };

    @Test
    void modelsImportNoView() {
        noClasses()
                .that()
                .resideOutsideOfPackages(VIEWS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(VIEWS)
                .check(SOURCE);
    }

    @Test
    void modelsImportNoEngineExceptTheModelLoaders() {
        noClasses()
                .that()
                .resideOutsideOfPackages(VIEWS)
                .and()
                .resideOutsideOfPackages("baize.obj", "baize.gltf")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.jme3..", "com.simsilica..", "org.lwjgl..")
                .check(SOURCE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pool", "arcade", "voxel"})
    void theThreeGamesKnowNothingOfOneAnother(String game) {
        String[] others = Stream.of("pool", "arcade", "voxel")
                .filter(other -> !other.equals(game))
                .map(other -> "baize." + other + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("baize." + game + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others)
                .check(SOURCE);
    }

    @Test
    void theHallKnowsNoPool() {
        noClasses()
                .that()
                .resideInAnyPackage("baize.hall..", "baize.effects..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("baize.pool..")
                .check(SOURCE);
    }

    @Test
    void onlyCommandsUseTheApplication() {
        classes()
                .that()
                .resideInAPackage("baize.app")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAnyPackage("baize.app", "baize.cli")
                .check(SOURCE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("baize.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void theListOfGamesIsAllThatOtherPackagesSeeOfThem() {
        classes()
                .that()
                .resideInAPackage("baize.pool.games")
                .and()
                .areTopLevelClasses()
                .and()
                .haveNameNotMatching(".*[.](Games|package-info)")
                .should()
                .bePackagePrivate()
                .check(SOURCE);
    }

    /** Imports cannot show a game that is looked up or worded by name, so this reads the text. */
    @Test
    void nothingButItsDefinitionNamesAGame() throws IOException {
        List<String> names = Games.ALL.stream()
                .filter(game -> !game.isFreePlay())
                .flatMap(game -> Stream.of('"' + game.id() + '"', game.title()))
                .toList();
        for (JavaClass type : SOURCE) {
            // Three tables, and their balls, have the names of their games.
            boolean exempt = List.of("baize.pool.games", "baize.pool.table").contains(type.getPackageName())
                    || type.getSimpleName().equals("StandardTables")
                    || type.getSimpleName().endsWith("Migrations");
            if (type.isTopLevelClass() && !exempt) {
                String code = Files.readString(
                                Path.of("src/main/java", type.getName().replace('.', '/') + ".java"))
                        .replaceAll("(?s)/\\*.*?\\*/", "");
                assertThat(names)
                        .as(type.getName())
                        .noneMatch(name -> Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)")
                                .matcher(code)
                                .find());
            }
        }
    }

    @Test
    void theRulesAndTheGamesKnowNothingOfMatches() {
        noClasses()
                .that()
                .resideInAnyPackage("baize.pool.rules", "baize.pool.games")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("baize.pool.match", "baize.pool.ai")
                .check(SOURCE);
    }
}
