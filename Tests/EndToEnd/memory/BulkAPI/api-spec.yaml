openapi: 3.1.0
info: { title: Bulk, version: "1" }
paths:
  /file:
    put:
      operationId: putFile
      requestBody:
        required: true
        content: &binary
          application/octet-stream: { schema: { type: string, format: binary } }
      responses: &received
        "204": { description: Received. }
    post:
      operationId: postForm
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: { type: object, required: [file], properties: { file: { type: string, format: binary } } }
      responses: *received
    get:
      operationId: getFile
      responses:
        "200": { description: A gigabyte., content: *binary }
  /ticks:
    get:
      operationId: watchTicks
      responses:
        "200":
          description: Events without end, numbered from 0.
          content: { text/event-stream: { schema: { $ref: "#/components/schemas/Tick" } } }
components:
  schemas:
    Tick:
      type: object
      required: [number]
      properties:
        number: { type: integer }
        padding: { type: string }
