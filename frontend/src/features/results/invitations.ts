import { api, call } from "../../net/api";
import { publicAddress } from "../../ui/Share";

/** Returns a link that invites in the player's name: to a league, or else to a pair. */
export async function invitationLink(league?: string): Promise<string> {
  const { token } = await call(api.POST("/api/v1/invitations/", { body: { league } }));
  return publicAddress(`/join/${token}`);
}
