// The API page. Swagger UI comes ready-built, so it is copied and not bundled again.
import "swagger-ui-dist/swagger-ui.css";
import bundle from "swagger-ui-dist/swagger-ui-bundle.js?url";

declare const SwaggerUIBundle: (options: object) => void;

const script = document.createElement("script");
script.src = bundle;
script.onload = () =>
  SwaggerUIBundle({ url: "openapi.json", dom_id: "#swagger-ui", validatorUrl: null });
document.head.append(script);
