in vec3 vOutline;
in vec4 vColour;

out vec4 outColour;

void main() {
    float away = length(vOutline.xy);
    vec2 outward = (vOutline.xy + vec2(1e-6, 0.0)) / (away + 1e-6);
    float blur = vOutline.z + length(vec2(dot(outward, dFdx(vOutline.xy)), dot(outward, dFdy(vOutline.xy))));
    // The share of the blur that lies between the mark's two edges.
    float cover = clamp((1.0 - away) / blur + 0.5, 0.0, 1.0) - clamp((-1.0 - away) / blur + 0.5, 0.0, 1.0);
    // Blending is done in the screen's colours, where a line under a pixel wide would come out too faint.
    outColour = vec4(vColour.rgb, vColour.a * cover * inversesqrt(min(2.0 / blur, 1.0)));
}
