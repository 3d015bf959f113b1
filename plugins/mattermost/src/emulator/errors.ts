import { Refusal } from "@draftwire/testing/emulator";

const ERRORS = {
  "api.context.session_expired.app_error": [401, "Invalid or expired session, please login again."],
  "api.context.permissions.app_error": [403, "You do not have the appropriate permissions."],
  "api.context.404.app_error": [404, "Sorry, we could not find the page."],
  "api.context.invalid_body_param.app_error": [
    400,
    "Invalid or missing parameter in request body.",
  ],
  "api.file.upload_file.too_large_detailed.app_error": [
    413,
    "Unable to upload the file. It is too large.",
  ],
  "api.post.create_post.root_id.app_error": [400, "Invalid RootId parameter."],
  "api.post.create_post.channel_root_id.app_error": [
    400,
    "Invalid ChannelId for RootId parameter.",
  ],
  "api.post.create_post.can_not_post_to_deleted.error": [400, "Can not post to deleted channel."],
  "api.post.create_post.silent_notification.app_error": [
    403,
    "Only integrations can post silently.",
  ],
  "api.post.deduplicate_create_post.pending": [
    500,
    "Rejected post since another client is making the same request.",
  ],
  "api.post.deduplicate_create_post.failed_to_get": [500, "Failed to fetch original post."],
  "api.post.update_post.permissions_time_limit.app_error": [
    400,
    "Post edit is only allowed for a limited time.",
  ],
  "app.post.get.app_error": [404, "Unable to get the post."],
  "model.post.is_valid.message_length.app_error": [400, "Post message is too long."],
  "model.post.is_valid.file_ids.app_error": [400, "Invalid file ids."],
  "model.post.is_valid.props.app_error": [400, "Invalid props."],
} as const;

const isKnown = (id: string): id is keyof typeof ERRORS => id in ERRORS;

/** Any other id is a 400, as a server plugin's refusal is. */
export function refuse(id: keyof typeof ERRORS | (string & {})): Refusal {
  const [status, message] = isKnown(id) ? ERRORS[id] : [400, id];
  return new Refusal(id, {
    status,
    body: { id, message, detailed_error: "", request_id: "r".repeat(26), status_code: status },
  });
}
