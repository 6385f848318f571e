uniform mat4 g_ViewMatrix;
uniform mat4 g_ProjectionMatrix;

// A corner of the window.
in vec3 inPosition;

out vec3 ray;

void main() {
    vec3 inView = vec3(inPosition.x / g_ProjectionMatrix[0][0], inPosition.y / g_ProjectionMatrix[1][1], -1.0);
    ray = inView * mat3(g_ViewMatrix);
    gl_Position = vec4(inPosition.xy, 1.0, 1.0);
}
