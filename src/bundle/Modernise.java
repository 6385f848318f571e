import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;

/**
 * Gives the Java 5 class files in one folder of a jar the stack maps and the version of Java 8. The class cache leaves
 * older ones out, so every start would parse and verify them. A JDK 25 runs this file: {@code java FILE JAR FOLDER}.
 */
void main(String[] args) throws IOException {
    Path jar = Path.of(args[0]);
    ClassTransform newVersion = (builder, element) -> builder.with(
            element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0) : element);
    ClassTransform rewrite = newVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL));
    try (FileSystem entries = FileSystems.newFileSystem(jar, Map.of("compressionMethod", "STORED"));
            URLClassLoader classes = new URLClassLoader(new URL[] {jar.toUri().toURL()});
            Stream<Path> files = Files.walk(entries.getPath(args[1]))) {
        ClassFile format = ClassFile.of(
                ClassFile.ClassHierarchyResolverOption.of(ClassHierarchyResolver.ofResourceParsing(classes)),
                ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
        for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
            Files.write(file, format.transformClass(format.parse(file), rewrite));
        }
    }
}
