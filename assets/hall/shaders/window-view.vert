uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewProjectionMatrix;

in vec3 inPosition;

out vec3 vPosition;

void main() {
    vec4 world = g_WorldMatrix * vec4(inPosition, 1.0);
    vPosition = world.xyz;
    gl_Position = g_ViewProjectionMatrix * world;
}
