package baize;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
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
    void modelsImportNoEngineExceptTheAssetLoader() {
        noClasses()
                .that()
                .resideOutsideOfPackages(VIEWS)
                .and()
                .resideOutsideOfPackage("baize.obj")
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
}
